package mpigrade.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.NameSpelling;
import mpigrade.intake.source.ProjectFolder;
import mpigrade.intake.source.Source;
import mpigrade.model.Build;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.Once;

/** What goes with a program besides the sources that it is known to need: data files, and the rest of a project. */
final class Attachments {
    private final List<Source> sources;
    private final Supplier<SortedMap<String, byte[]>> otherFiles;

    /** {@code sources} includes those beside a named file. */
    Attachments(HandIn handIn, List<Source> sources) {
        this.sources = sources;
        this.otherFiles = new Once<>(() -> read(handIn));
    }

    Submission addTo(Submission program, Build build) {
        Submission attached = program.withAttachments(otherFiles.get());
        Build.Options options = build.of(program.language());
        return options.project() == null ? attached : withSourcesIn(ProjectFolder.of(attached, options), attached);
    }

    /** Only the project file knows which sources it needs. */
    private Submission withSourcesIn(String folder, Submission program) {
        Set<String> known = program.sources().stream().map(SourceFile::path).collect(Collectors.toSet());
        List<SourceFile> helpers = new ArrayList<>(program.helpers());
        sources.stream()
                .filter(source -> folder.isEmpty() || source.path().startsWith(folder + "/"))
                .filter(source -> !known.contains(source.path()) && !source.isUnread())
                .forEach(source -> helpers.add(source.file()));
        return new Submission(
                program.language(), program.main(), helpers, program.included(), program.attachments(), Set.of());
    }

    private static SortedMap<String, byte[]> read(HandIn handIn) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Map<String, Path> paths : List.of(handIn.siblings(), handIn.files())) {
            paths.forEach((path, file) -> {
                if (FileKind.of(UniqueNames.nameOf(path)) == FileKind.OTHER) {
                    try {
                        files.put(path, Files.readAllBytes(file));
                    } catch (IOException unreadable) {
                        // The student's program could not have read it either.
                    }
                }
            });
        }
        // An LMS renames a file that is handed in again, as to config-1.json, and the program looks for config.json.
        new TreeMap<>(files)
                .descendingMap()
                .forEach((path, bytes) -> files.putIfAbsent(NameSpelling.originalPath(path), bytes));
        return Collections.unmodifiableSortedMap(files);
    }
}
