package mpigrade.intake.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import mpigrade.intake.source.ProgramFiles.Part;
import mpigrade.model.Language;
import org.jspecify.annotations.Nullable;

/** Gathers one program's helpers: the files that it names, then a source for each name that it leaves undefined. */
final class HelperFinder {
    private final HelperIndex library;
    private final Source main;
    private final Predicate<Source> usable;
    private final Imports imports;
    private final List<Part> parts = new ArrayList<>();
    private final Set<String> paths = new HashSet<>();
    private final Map<String, String> exported = new HashMap<>();
    private final Set<String> defined = new HashSet<>();
    private final Set<String> mentioned = new HashSet<>();
    /** Declared names that nothing has mentioned yet, by their last word. */
    private final Map<String, List<String>> dormant = new HashMap<>();

    private final Deque<String> needed = new ArrayDeque<>();
    private final Set<String> headerStems = new HashSet<>();
    private @Nullable String doubt;

    HelperFinder(HelperIndex library, Source main, Predicate<Source> usable) {
        this.library = library;
        this.main = main;
        this.usable = usable;
        this.imports = new Imports(library, main, usable);
    }

    /** What the course's files define is not sought in the hand-in, and what they need is. */
    ProgramFiles assemble(List<Outline> course) {
        Part first = new Part(main, main.path(), false);
        course.forEach(this::note);
        take(first, main.language());
        for (Outline outline : course) {
            outline.files().stream()
                    .filter(name -> !isMainFor(name, outline))
                    .forEach(name -> imports.find(name, first).forEach(part -> take(part, main.language())));
        }
        while (afford(1) && !needed.isEmpty()) {
            String name = needed.removeFirst();
            if (!defined.contains(name) && !name.startsWith("mpi.")) {
                library.exporting(name, main.language()).stream()
                        .filter(source -> afford(1) && !paths.contains(source.path()))
                        .filter(source -> usable.test(source) && !clashes(source) && !imitatesMpi(source))
                        .min(HelperIndex.nearestTo(main.path())
                                .thenComparing(source -> source.language() != main.language())
                                .thenComparing(source -> !headerStems.contains(source.stem()))
                                .thenComparing(Source.PLAINEST))
                        .ifPresent(source -> take(new Part(source, source.path(), false), source.language()));
            }
        }
        List<Part> helpers = parts.subList(1, parts.size());
        return new ProgramFiles(main, main.language() == Language.FORTRAN ? ModuleOrder.of(helpers) : helpers, doubt);
    }

    /** Whether the main source has what a Python driver takes from that module, even if a draft bears its name. */
    private boolean isMainFor(String module, Outline driver) {
        return main.outline(main.language()).exports().keySet().stream()
                .anyMatch(name -> driver.uses().contains(module + "/" + name));
    }

    /** Takes a file and all that it includes or imports, which is read in its {@code language}. */
    private void take(Part first, Language language) {
        Deque<Part> waiting = new ArrayDeque<>(List.of(first));
        while (!waiting.isEmpty()) {
            Part part = waiting.removeFirst();
            if (!paths.add(part.path())) {
                continue;
            }
            parts.add(part);
            Source source = part.source();
            if (source.isUnread()) {
                doubt = "It needs " + source.path() + ", which was not read: "
                        + source.defect().orElseThrow().reason() + ".";
            }
            Outline outline = source.outline(part.included() ? language : source.language());
            if (afford(outline.size() + 1)) {
                note(outline);
                outline.files().forEach(name -> waiting.addAll(imports.find(name, part)));
            }
            if (source.isHeader()) {
                headerStems.add(source.stem());
            }
        }
    }

    private void note(Outline outline) {
        exported.putAll(outline.exports());
        defined.addAll(outline.defines());
        for (String name : outline.uses()) {
            // A module comes first, since it may hold a procedure that some other file also defines.
            if (name.startsWith(FortranScanner.MODULE)) {
                needed.addFirst(name);
            } else {
                needed.addLast(name);
            }
        }
        mentioned.addAll(outline.mentions());
        for (String name : outline.declares()) {
            String word = name.substring(name.lastIndexOf(':') + 1);
            if (mentioned.contains(word)) {
                needed.add(name);
            } else {
                dormant.computeIfAbsent(word, unused -> new ArrayList<>()).add(name);
            }
        }
        for (String word : outline.mentions()) {
            needed.addAll(dormant.getOrDefault(word, List.of()));
            dormant.remove(word);
        }
    }

    private boolean clashes(Source source) {
        Map<String, String> exports = source.outline(source.language()).exports();
        return !afford(exports.size())
                || exports.entrySet().stream()
                        .filter(entry -> !entry.getValue().equals(Outline.MAY_REPEAT))
                        .anyMatch(entry -> entry.getValue().equals(exported.get(entry.getKey())));
    }

    /** A stand-in for MPI, kept for working without it, must not replace the real one. */
    private boolean imitatesMpi(Source source) {
        Set<String> names = source.outline(source.language()).exports().keySet();
        return List.of("MPI_Init", "mpi_init", "module mpi", "module mpi_f08").stream()
                .anyMatch(names::contains);
    }

    private boolean afford(int work) {
        if (!library.afford(work)) {
            doubt = "The hand-in has too many programs and helpers to tell which belong together.";
            return false;
        }
        return true;
    }
}
