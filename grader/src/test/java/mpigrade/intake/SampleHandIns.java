package mpigrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;

/** A small course, programs for it, and short ways to write hand-ins and read matches. */
final class SampleHandIns {
    static final String SKELETON = "from mpi4py import MPI\n# TODO\nprint('in sub_comm')\n";
    static final String SPLIT = python("in sub_comm");
    static final String RING = python("world rank =");
    static final String CYLINDER = python("Coords=(");
    static final String HELLO = python("hello");
    static final List<WantedFile> COURSE = List.of(
            clues("comm-split", "1", List.of(new SourceFile("comm_split.py", SKELETON)), "in sub_comm"),
            clues("cart-ring", "2", List.of(), "world rank ="),
            clues("cylinder", "3", List.of(), "Coords=("),
            clues("scatter-rows", "6", List.of()));
    static final Set<String> ALL = COURSE.stream().map(WantedFile::exercise).collect(Collectors.toSet());

    private SampleHandIns() {}

    private static WantedFile clues(String id, String alias, List<SourceFile> skeletons, String... tellTales) {
        List<Pattern> patterns = Arrays.stream(tellTales)
                .map(text -> Pattern.compile(text, Pattern.LITERAL))
                .toList();
        return new WantedFile(id, List.of(alias, "uloha" + alias), patterns, skeletons, EnumSet.allOf(Language.class));
    }

    static String python(String printed) {
        return "from mpi4py import MPI\nrank = MPI.COMM_WORLD.rank\nprint('" + printed + "')\n";
    }

    /** Paths and texts in turn. */
    static Map<String, byte[]> files(String... pathsAndTexts) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
        }
        return files;
    }

    static Path write(Path folder, String... pathsAndTexts) {
        return Packing.folder(folder, files(pathsAndTexts));
    }

    /** A fresh folder of these files under {@code temporary}, as a hand-in. */
    static Programs programs(Path temporary, String... pathsAndTexts) {
        try {
            return read(temporary, write(Files.createTempDirectory(temporary, "student"), pathsAndTexts));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Programs read(Path temporary, Path... paths) {
        return Programs.of(HandIns.ofPaths(List.of(paths), temporary.resolve("scratch")));
    }

    static ExerciseMatches matchAll(Programs programs) {
        return programs.match(COURSE, ALL, Map.of());
    }

    /** The path of the program taken, or the verdict. */
    static String outcome(ExerciseMatches matches, String exercise) {
        ExerciseMatch match = matches.byExercise().get(exercise);
        return match instanceof ExerciseMatch.Found found
                ? found.submission().main().path()
                : ((ExerciseMatch.Unresolved) match).verdict().id();
    }

    static List<String> outcomes(ExerciseMatches matches) {
        return matches.byExercise().keySet().stream()
                .map(exercise -> outcome(matches, exercise))
                .toList();
    }

    static ExerciseMatch.Unresolved unresolved(ExerciseMatches matches, String exercise) {
        return (ExerciseMatch.Unresolved) matches.byExercise().get(exercise);
    }

    static ExerciseMatch.Found found(ExerciseMatches matches, String exercise) {
        return (ExerciseMatch.Found) matches.byExercise().get(exercise);
    }

    static List<String> paths(List<SourceFile> files) {
        return files.stream().map(SourceFile::path).toList();
    }
}
