package mpigrade.intake.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Picks the files that are kept beside a student's code: data that the program may read, a Makefile, or work that is
 * not saved as a source. They have limits of their own, so that they never push out a source.
 */
public final class SmallFiles {
    private static final int MOST_FILES = 200;
    private static final long MOST_BYTES = 4L << 20;
    /** What a build leaves behind, and documents, which no program reads. */
    private static final Set<String> NEVER_KEPT = Set.of(
            "o", "obj", "a", "so", "dll", "exe", "class", "jar", "pyc", "mod", "pdf", "doc", "docx", "odt", "pptx");

    private static final Set<String> PLAIN_TEXT = Set.of("", "txt", "text", "rtf");
    private static final String EXECUTABLE_START = "\177ELF";
    /** A line with which a program takes in MPI. A report that only mentions MPI has none. */
    private static final Pattern USES_MPI = Pattern.compile(
            "(?im)^\\h{0,80}+(#?\\h{0,8}include\\h{0,8}[<\"']mpif?\\.h|(from|import) mpi4py\\b|import mpi\\.|use mpi(_f08)?\\h*+(,|!|$))");

    private int files;
    private long bytes;

    /** Whether a file of this name and size is worth unpacking for {@link #keep}. */
    static boolean mayBeKept(String name, long size) {
        FileKind kind = FileKind.of(name);
        return (kind == FileKind.OTHER || kind == FileKind.DISGUISED)
                && size <= UnpackBudget.SOURCE_BYTES
                && !name.startsWith(".")
                && !name.equals("a.out")
                && !NEVER_KEPT.contains(extension(name));
    }

    /** Counts the file if it is one to keep and there is room for it. */
    public boolean keep(String name, Path file) {
        long size = file.toFile().length();
        if (!mayBeKept(name, size) || files == MOST_FILES || bytes + size > MOST_BYTES) {
            return false;
        }
        if (!Files.isReadable(file) || start(file, EXECUTABLE_START.length()).equals(EXECUTABLE_START)) {
            return false;
        }
        files++;
        bytes += size;
        return true;
    }

    /** Whether this is an MPI program under a name such as "ring.txt". */
    public static boolean isProgramSavedAsText(String name, Path file) {
        return PLAIN_TEXT.contains(extension(name))
                && USES_MPI.matcher(start(file, UnpackBudget.SOURCE_BYTES).replace("\uFEFF", ""))
                        .find();
    }

    private static String extension(String name) {
        return StringUtils.substringAfterLast(name, ".").toLowerCase(Locale.ROOT);
    }

    private static String start(Path file, int length) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(length), UTF_8);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
