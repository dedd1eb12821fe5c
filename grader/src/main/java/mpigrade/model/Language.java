package mpigrade.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** A language that a submission may be written in. */
public enum Language {
    JAVA("Java", "java"),
    PYTHON("Python", "py"),
    C("C", "c"),
    CPP("C++", "cpp cc cxx c++"),
    FORTRAN("Fortran", "f90 f95 f03 f08 f for f77");

    private static final Set<String> HEADERS = Set.of("h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp", "fi");

    private final String title;
    private final String extensions;

    Language(String title, String extensions) {
        this.title = title;
        this.extensions = extensions;
    }

    public static Optional<Language> ofFile(String fileName) {
        String extension = FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(language -> language.extensions().contains(extension))
                .findFirst();
    }

    /** Whether the file is one that C, C++ or Fortran sources include. */
    public static boolean isHeader(String fileName) {
        return HEADERS.contains(FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT));
    }

    /** To machine code. */
    public boolean isCompiled() {
        return this != JAVA && this != PYTHON;
    }

    /** The name in reports, options and exercise files. */
    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** The usual one comes first. */
    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }
}
