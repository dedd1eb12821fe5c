package mpigrade.intake.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mpigrade.intake.files.UniqueNames;
import mpigrade.model.Build;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;

/** Finds the folder of a hand-in in which a program is built, and in which the course's files are put. */
public final class ProjectFolder {
    private ProjectFolder() {}

    /** That of the student's project file, or else the one from which the course's would find the main source. */
    public static String of(Submission submission, Build.Options options) {
        String path = submission.main().path();
        String folder = UniqueNames.folderOf(path);
        Build.Project project = options.project();
        if (project == null) {
            return folder;
        }
        List<SourceFile> courses = options.files().stream()
                .filter(file -> project.tool().fileNames().contains(file.path()))
                .toList();
        return nearestFile(path, submission.attachments().keySet(), project.tool())
                .map(UniqueNames::folderOf)
                .orElseGet(() -> courses.stream().anyMatch(file -> namesFolder(file, folder))
                        ? UniqueNames.folderOf(folder)
                        : folder);
    }

    /** The Makefile nearest to a source, going outwards. CMake's files nest, so of those it is the outermost. */
    public static Optional<String> nearestFile(String source, Set<String> paths, Build.Tool tool) {
        Optional<String> found = Optional.empty();
        String folder = source;
        do {
            folder = UniqueNames.folderOf(folder);
            String here = folder;
            Optional<String> outer = found;
            found = tool.fileNames().stream()
                    .map(name -> UniqueNames.join(here, name))
                    .filter(paths::contains)
                    .findFirst()
                    .or(() -> outer);
        } while (!folder.isEmpty() && (found.isEmpty() || tool == Build.Tool.CMAKE));
        return found;
    }

    private static boolean namesFolder(SourceFile projectFile, String folder) {
        return !folder.isEmpty() && projectFile.text().contains(UniqueNames.nameOf(folder) + "/");
    }
}
