package mpigrade.intake.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import mpigrade.intake.files.Disk;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import org.jspecify.annotations.Nullable;

/** A source or header of a hand-in. It is read, and scanned, at most once, and only when someone asks. */
public final class Source {
    /** "util.c" comes before "util_old.c" and "backup/util.c". */
    public static final Comparator<Source> PLAINEST =
            Comparator.comparingInt((Source source) -> source.path().length()).thenComparing(Source::path);

    private final String path;
    private final @Nullable Language language;
    private final Supplier<Content> reader;
    private final Map<Language, Outline> outlines = new EnumMap<>(Language.class);
    private @Nullable Content content;

    /** Why a file is no program. {@code unread} means that it may be a good one, for all that the grader knows. */
    public record Defect(String reason, boolean unread) {
        public static final Defect EMPTY = new Defect("it is empty", false);
    }

    private record Content(SourceFile file, @Nullable Defect defect) {}

    private Source(String path, Supplier<Content> reader) {
        this.path = path;
        this.language = Language.ofFile(path).orElse(null);
        this.reader = reader;
    }

    public static Source onDisk(String path, Path file, UnpackBudget allowance) {
        return new Source(path, () -> read(path, file, allowance));
    }

    public static Source of(SourceFile file) {
        return new Source(file.path(), () -> new Content(file, null));
    }

    public static Source unread(String path, String reason) {
        return new Source(path, () -> defective(path, reason, true));
    }

    private static Content read(String path, Path file, UnpackBudget allowance) {
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            if (size > UnpackBudget.SOURCE_BYTES) {
                return defective(path, "it is larger than 1 MiB, the limit for a source file", false);
            } else if (!allowance.keep(size)) {
                return defective(path, UnpackBudget.SPENT, true);
            }
            SourceFile source = SourceFile.of(path, in.readNBytes((int) size));
            if (source.text().indexOf('\0') >= 0) {
                return defective(path, "it is binary or UTF-16, not plain text", false);
            }
            return new Content(source, source.text().isBlank() ? Defect.EMPTY : null);
        } catch (IOException e) {
            return defective(path, Disk.UNREADABLE, true);
        }
    }

    private static Content defective(String path, String reason, boolean unread) {
        return new Content(new SourceFile(path, ""), new Defect(reason, unread));
    }

    private Content content() {
        if (content == null) {
            content = reader.get();
        }
        return content;
    }

    public String path() {
        return path;
    }

    /** The file's name without its extension. */
    public String stem() {
        return FileKind.stem(UniqueNames.nameOf(path));
    }

    public boolean isHeader() {
        return language == null;
    }

    /** A header counts as C++, whose syntax covers that of C. */
    public Language language() {
        return language == null ? Language.CPP : language;
    }

    /** The text is empty if there is a defect. */
    public SourceFile file() {
        return content().file();
    }

    public Optional<Defect> defect() {
        return Optional.ofNullable(content().defect());
    }

    public boolean isUnread() {
        return defect().filter(Defect::unread).isPresent();
    }

    public boolean hasEntryPoint() {
        return !isHeader() && outline(language()).entryPoint();
    }

    /** Whether some word starts with "mpi", as in "mpi.h", "mpi4py" and "MPI_Init". */
    public boolean usesMpi() {
        String text = file().text();
        for (int i = 0; i < text.length(); i++) {
            if (text.regionMatches(true, i, "mpi", 0, 3) && (i == 0 || !Character.isLetter(text.charAt(i - 1)))) {
                return true;
            }
        }
        return false;
    }

    public String withoutComments() {
        return new Lexer(file(), language()).withoutComments();
    }

    /** An included file is read in the language of the file that includes it. */
    Outline outline(Language readAs) {
        return outlines.computeIfAbsent(readAs, unused -> Outline.of(file(), readAs));
    }
}
