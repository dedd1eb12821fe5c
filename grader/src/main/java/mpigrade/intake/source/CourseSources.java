package mpigrade.intake.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.intake.files.FileKind;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The course's files for one language: which is the driver, and which names they leave for the student to define. */
final class CourseSources {
    /** What a driver takes from these modules is never the student's to write. */
    private static final Set<String> PYTHON_LIBRARIES = Set.of(StringUtils.split("""
            __future__ argparse array collections contextlib copy csv dataclasses datetime decimal enum fractions functools
            hashlib importlib io itertools json logging math matplotlib mpi4py numpy operator os pathlib pickle random re
            scipy statistics string struct sys time traceback typing unittest warnings
            """));

    private final Language language;
    private final List<SourceFile> files;
    private final List<Outline> outlines = new ArrayList<>();

    /** For Python, each is a module and a name, as in "own_allreduce/own_allreduce". */
    private final Set<String> needs = new HashSet<>();

    private final @Nullable SourceFile driver;

    CourseSources(Language language, List<SourceFile> files) {
        this.language = language;
        this.files = files;
        List<SourceFile> programs = new ArrayList<>();
        Set<String> defined = new HashSet<>();
        Set<String> mentioned = new HashSet<>();
        for (SourceFile file : files) {
            if (FileKind.of(file.name()).isCode()) {
                Outline outline = Outline.of(file, Language.ofFile(file.path()).orElse(language));
                outlines.add(outline);
                defined.addAll(outline.defines());
                mentioned.addAll(outline.mentions());
                outline.uses().forEach(name -> needs.add(resolved(name, file)));
                if (outline.entryPoint() && !Language.isHeader(file.path())) {
                    programs.add(file);
                }
            }
        }
        outlines.stream()
                .flatMap(outline -> outline.declares().stream())
                .filter(name -> mentioned.contains(lastWord(name)))
                .forEach(needs::add);
        needs.removeIf(name -> defined.contains(name) || !mayBeStudents(name));
        if (language == Language.PYTHON) {
            // A module may act when it is imported. A driver is not imported, and uses something of the student's.
            Set<String> imported = includes();
            programs.removeIf(file -> needs.isEmpty() || imported.contains(FileKind.stem(file.name())));
        }
        this.driver = programs.isEmpty() ? null : programs.get(0);
    }

    /** A relative import starts in its file's folder. */
    private static String resolved(String name, SourceFile user) {
        return name.startsWith("./")
                ? String.valueOf(FilenameUtils.normalize(FilenameUtils.getPath(user.path()) + name, true))
                : name;
    }

    private boolean mayBeStudents(String name) {
        if (language != Language.PYTHON) {
            return !name.matches("(?i)(module )?mpi([_.].*)?|main");
        }
        String module = StringUtils.substringBeforeLast(name, "/");
        return !PYTHON_LIBRARIES.contains(StringUtils.substringBefore(name, "/"))
                && files.stream()
                        .map(SourceFile::path)
                        .noneMatch(List.of(module + ".py", module + "/__init__.py", name + ".py")::contains);
    }

    Optional<SourceFile> driver() {
        return Optional.ofNullable(driver);
    }

    List<Outline> outlines() {
        return outlines;
    }

    /** The names of the files that they include or import. */
    Set<String> includes() {
        return outlines.stream()
                .flatMap(outline -> outline.files().stream())
                .map(FilenameUtils::getName)
                .collect(Collectors.toSet());
    }

    boolean isCompletedBy(Source source) {
        return driver != null && !source.isHeader() && !needsMetBy(source).isEmpty();
    }

    /** The student's copies of these files, and the student's own drivers, which only call the student's functions. */
    List<Source> superseded(List<Source> sources) {
        Set<String> supplied = new HashSet<>();
        sources.forEach(source -> supplied.addAll(needsMetBy(source)));
        return sources.stream()
                .filter(source -> needsMetBy(source).isEmpty())
                .filter(source ->
                        isCopy(source) || (driver != null && source.hasEntryPoint() && calls(source, supplied)))
                .toList();
    }

    /** An edited main.c may be a program for something else, so an entry point must be unchanged to count. */
    private boolean isCopy(Source source) {
        List<String> stems = NameSpelling.originals(source.stem());
        return files.stream()
                .filter(file -> Language.ofFile(file.path()).equals(Optional.of(source.language())))
                .filter(file -> stems.contains(FileKind.stem(file.name())))
                .anyMatch(file -> !source.hasEntryPoint()
                        || file.text().equals(source.file().text()));
    }

    private boolean calls(Source source, Set<String> names) {
        Outline outline = source.outline(source.language());
        Set<String> words = new HashSet<>(outline.mentions());
        outline.uses().forEach(name -> words.add(lastWord(name)));
        return names.stream().map(CourseSources::lastWord).anyMatch(words::contains);
    }

    /** Without its module, package, namespace or class. */
    private static String lastWord(String name) {
        return name.substring(StringUtils.lastIndexOfAny(name, ":", "/", ".") + 1);
    }

    /** The modules under whose names a Python driver looks for what this source defines. */
    Set<String> modulesMetBy(Source source) {
        return modulesOf(needsMetBy(source));
    }

    Set<String> modulesNeeded() {
        return modulesOf(needs);
    }

    private static Set<String> modulesOf(Set<String> names) {
        return names.stream()
                .map(name -> StringUtils.substringBeforeLast(name, "/"))
                .collect(Collectors.toSet());
    }

    private Set<String> needsMetBy(Source source) {
        Set<String> exports =
                new HashSet<>(source.outline(source.language()).exports().keySet());
        // A Java class counts in any package.
        exports.addAll(exports.stream()
                .map(CourseSources::lastWord)
                .filter(name -> language == Language.JAVA)
                .toList());
        List<String> stems = NameSpelling.originals(source.stem());
        return needs.stream()
                .filter(name -> language == Language.PYTHON
                        ? exports.contains(StringUtils.substringAfterLast(name, "/"))
                                || stems.contains(lastWord(StringUtils.substringBeforeLast(name, "/")))
                        : exports.contains(name))
                .collect(Collectors.toSet());
    }
}
