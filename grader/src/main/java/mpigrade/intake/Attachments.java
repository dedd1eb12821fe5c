package mpigrade.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.NameSpelling;
import mpigrade.intake.source.ProjectFolder;
import mpigrade.intake.source.Source;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.Once;

/** What goes with a program besides the sources that it is known to need: data files, and the rest of a project. */
final class Attachments {
    private static final Comparator<Candidate> LIKELIEST_MAIN = Comparator.comparing(
                    (Candidate candidate) -> !candidate.source().hasEntryPoint())
            .thenComparing(candidate -> candidate.path().contains("test"));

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

    /** A project is one program, however many mains and spare files it has. One of them stands for it. */
    List<Candidate> oneForEachProject(List<Candidate> candidates, Build build) {
        Map<String, Candidate> byProject = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            Build.Options options = build.of(candidate.source().language());
            String key = options.project() == null
                    ? candidate.path()
                    : ProjectFolder.of(candidate.program().submission().withAttachments(otherFiles.get()), options);
            byProject.merge(key, candidate, BinaryOperator.minBy(LIKELIEST_MAIN));
        }
        return List.copyOf(byProject.values());
    }

    /** The sources that are built with it. Under the course's project file, a second main may still be the real work. */
    List<Source> builtWith(Submission program, Build build) {
        Set<String> paths = program.sources().stream().map(SourceFile::path).collect(Collectors.toSet());
        Build.Options options = build.of(program.language());
        return sources.stream()
                .filter(source -> paths.contains(source.path()) && (options.project() != null || source.isHeader()))
                .filter(source -> options.files().isEmpty() || !source.hasEntryPoint())
                .toList();
    }

    /** A driver may include a header that the student writes, and then the work may be all in that header. */
    Optional<Submission> headersAlone(WantedFile wanted) {
        List<SourceFile> headers = sources.stream()
                .filter(source -> source.isHeader() && source.defect().isEmpty())
                .map(Source::file)
                .toList();
        for (Language language : wanted.languages().stream().sorted().toList()) {
            for (SourceFile header : headers) {
                if (wanted.code().includesFromStudent(header.name(), language)) {
                    List<SourceFile> others = headers.stream()
                            .filter(other -> !other.equals(header))
                            .toList();
                    return Optional.of(addTo(
                            new Submission(language, header, others),
                            wanted.code().build()));
                }
            }
        }
        return Optional.empty();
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
