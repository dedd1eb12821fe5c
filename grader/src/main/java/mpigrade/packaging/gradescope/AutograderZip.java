package mpigrade.packaging.gradescope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipFile;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.grading.Selection;
import mpigrade.packaging.GradingFiles;
import mpigrade.packaging.PackageContents;
import mpigrade.util.AtomicFile;
import mpigrade.util.Blob;
import mpigrade.util.InputException;
import mpigrade.util.Resources;
import mpigrade.util.Shell;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The zip that Gradescope builds its image from. */
public final class AutograderZip {
    private static final String ENTRY_POINT = "run_autograder";

    private AutograderZip() {}

    /** The whole course goes in, so that another exercise's file is known for what it is; {@code arguments} choose. */
    public static void fill(
            PackageContents contents,
            Selection selection,
            GradingFiles grading,
            List<String> arguments,
            int deadlineSeconds)
            throws IOException {
        Course course = selection.course();
        for (Exercise exercise : course.exercises()) {
            grading.addForGrading(contents, exercise, selection.exercises().contains(exercise));
        }
        contents.addTestcases(course, course.exercises(), UnaryOperator.identity());
        course.ids().forEach(id -> contents.addFolder("skeletons/" + id, course.skeletonFiles(id)));
        List<String> packages = course.exercises().stream()
                .flatMap(exercise -> exercise.build().debianPackages().stream())
                .distinct()
                .toList();
        for (String script : List.of("setup.sh", ENTRY_POINT)) {
            contents.add(
                    script,
                    Resources.text("shell/gradescope/" + script)
                            .replace("@DEADLINE@", String.valueOf(deadlineSeconds))
                            .replace("@PACKAGES@", Shell.line(packages))
                            .replace("@ARGUMENTS@", Shell.line(arguments)));
        }
    }

    public static void write(Path file, PackageContents contents) throws IOException {
        if (Files.exists(file) && !isEarlierOne(file)) {
            throw new InputException(
                    file + " is there already, and is no autograder of mpigrade's. Move it, or choose another --out.");
        }
        AtomicFile.write(file, out -> {
            try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
                for (Map.Entry<String, Blob> each : contents.files().entrySet()) {
                    ZipArchiveEntry entry = new ZipArchiveEntry(each.getKey());
                    entry.setUnixMode(UnixStat.FILE_FLAG
                            | (PackageContents.isScript(each.getValue())
                                    ? UnixStat.DEFAULT_DIR_PERM
                                    : UnixStat.DEFAULT_FILE_PERM));
                    zip.putArchiveEntry(entry);
                    each.getValue().writeTo(zip);
                    zip.closeArchiveEntry();
                }
            }
        });
    }

    private static boolean isEarlierOne(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(ENTRY_POINT) != null && zip.getEntry(PackageContents.JAR) != null;
        } catch (IOException noZip) {
            return false;
        }
    }
}
