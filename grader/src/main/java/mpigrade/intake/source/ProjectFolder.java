package mpigrade.intake.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.intake.files.FileKind;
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

    /** Gives heat-1.c, as an LMS renames it, the name heat.c again, if that is the one that a project file has. */
    static Submission withOriginalNames(Submission submission, Build.Options options) {
        StringBuilder text = new StringBuilder();
        options.files().stream().filter(file -> isProjectFile(file.path())).forEach(file -> text.append(file.text()));
        submission
                .attachments()
                .forEach((path, bytes) -> text.append(isProjectFile(path) ? new String(bytes, UTF_8) : ""));
        Set<String> taken =
                submission.sources().stream().map(SourceFile::path).collect(Collectors.toCollection(HashSet::new));
        List<SourceFile> sources = new ArrayList<>();
        for (SourceFile source : submission.sources()) {
            SourceFile renamed = new SourceFile(NameSpelling.originalPath(source.path()), source.text());
            boolean meant =
                    text.indexOf(FileKind.stem(source.name())) < 0 && text.indexOf(FileKind.stem(renamed.name())) >= 0;
            sources.add(meant && taken.add(renamed.path()) ? renamed : source);
        }
        return new Submission(
                submission.language(),
                sources.get(0),
                sources.subList(1, sources.size()),
                submission.included(),
                submission.attachments(),
                submission.fromCourse());
    }

    private static boolean isProjectFile(String path) {
        return Arrays.stream(Build.Tool.values())
                .anyMatch(tool -> tool.fileNames().contains(UniqueNames.nameOf(path)));
    }

    private static boolean namesFolder(SourceFile projectFile, String folder) {
        return !folder.isEmpty() && projectFile.text().contains(UniqueNames.nameOf(folder) + "/");
    }
}
