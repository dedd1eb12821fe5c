package mpigrade.intake.source;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.jspecify.annotations.Nullable;

/** A program and its helpers; {@code doubt} is a sentence that says why a helper may be lacking. */
public record ProgramFiles(
        Source main, List<Part> parts, @Nullable String doubt) {

    /**
     * A helper.
     *
     * @param path where the program looks for it, which is not where it lies if it was renamed or moved
     * @param included it is part of another file's text, and not compiled by itself
     */
    public record Part(Source source, String path, boolean included) {
        public SourceFile file() {
            return new SourceFile(path, source.file().text());
        }
    }

    public List<Source> sources() {
        return Stream.concat(Stream.of(main), parts.stream().map(Part::source)).toList();
    }

    /** Equal for copies of one program. */
    public List<Object> identity() {
        return List.of(
                main.language(),
                sources().stream().map(source -> source.file().text()).toList());
    }

    public Submission submission() {
        return new Submission(
                main.language(),
                main.file(),
                parts.stream().map(Part::file).toList(),
                parts.stream().filter(Part::included).map(Part::path).collect(Collectors.toUnmodifiableSet()));
    }
}
