package mpigrade.intake.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.ProgramFiles.Part;
import mpigrade.model.Language;

/**
 * Finds the file behind an include or an import. One that an LMS renamed ("util-1.h"), or that the student's own build
 * finds in another folder, is put where the program looks for it.
 */
final class Imports {
    static final Set<String> MPI_ITSELF = Set.of("mpi.h", "mpif.h", "mpi4py");
    /** A header that includes its own name from a sub-folder would otherwise be placed for ever. */
    private static final int MOST_PLACES = 8;

    private final HelperIndex library;
    private final Source main;
    private final Predicate<Source> usable;
    private final Map<Source, List<String>> places = new HashMap<>();
    private final boolean extendsSearchPath;

    Imports(HelperIndex library, Source main, Predicate<Source> usable) {
        this.library = library;
        this.main = main;
        this.usable = usable;
        this.extendsSearchPath = main.file().text().contains("sys.path");
    }

    List<Part> find(String name, Part user) {
        if (MPI_ITSELF.contains(name.split("/", 2)[0])) {
            return List.of();
        } else if (main.language() != Language.PYTHON) {
            return locate(name, user, source -> true, true).stream().toList();
        }
        Part base = name.startsWith(".") ? user : new Part(main, main.path(), false);
        return Stream.of(name + "/__init__.py", name + ".py")
                .flatMap(file -> locate(file, base, source -> mayStandFor(file, source), false).stream())
                .toList();
    }

    /** Most imports are of libraries, so only a close likeness counts. */
    private boolean mayStandFor(String file, Source source) {
        String original = UniqueNames.join(UniqueNames.folderOf(source.path()), UniqueNames.nameOf(file));
        boolean beside = original.equals(UniqueNames.join(UniqueNames.folderOf(main.path()), file));
        return source.path().startsWith(original.substring(0, original.length() - ".py".length()))
                && (beside || (extendsSearchPath && ("/" + original).endsWith("/" + file)))
                && (!source.hasEntryPoint() || source.file().text().contains("__name__"));
    }

    private Optional<Part> locate(String name, Part user, Predicate<Source> standsIn, boolean included) {
        Optional<String> place = resolve(user.path(), name);
        String expected = resolve(user.source().path(), name).orElse("");
        List<Source> namesakes = library.named(UniqueNames.nameOf(place.orElse("")));
        if (place.isEmpty() || !library.afford(namesakes.size())) {
            return Optional.empty();
        }
        return namesakes.stream()
                .filter(source -> usable.test(source) && (source.path().equals(expected) || standsIn.test(source)))
                .min(HelperIndex.nearestTo(expected)
                        .thenComparing(source -> !source.path().equals(expected))
                        .thenComparing(Source.PLAINEST))
                .filter(source -> mayPlace(source, place.get()))
                .map(source -> new Part(source, place.get(), included));
    }

    private boolean mayPlace(Source source, String place) {
        List<String> taken = places.computeIfAbsent(source, unused -> new ArrayList<>());
        return taken.contains(place) || (taken.size() < MOST_PLACES && taken.add(place));
    }

    /** The path that a name means to the file at {@code from}; none if it leaves the hand-in. */
    private static Optional<String> resolve(String from, String name) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : UniqueNames.join(UniqueNames.folderOf(from), UniqueNames.clean(name))
                .split("/", -1)) {
            if (step.equals("..") ? steps.pollLast() == null : step.isEmpty()) {
                return Optional.empty();
            } else if (!step.equals(".") && !step.equals("..")) {
                steps.addLast(step);
            }
        }
        return Optional.of(String.join("/", steps)).filter(UniqueNames::fits);
    }
}
