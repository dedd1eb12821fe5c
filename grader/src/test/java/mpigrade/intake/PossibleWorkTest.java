package mpigrade.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What may be the real work, when a file with the exercise's name is graded. */
class PossibleWorkTest {
    private static final String DRAFT = SampleHandIns.RING + "# draft\n";

    @TempDir
    Path temporary;

    private List<String> rivalsOf(Map<String, byte[]> beside, Map<String, String> chosen) {
        Map<String, byte[]> files = SampleHandIns.files("cart_ring.py", DRAFT);
        files.putAll(beside);
        ExerciseMatches matches = SampleHandIns.read(temporary, Packing.folder(temporary.resolve("ada"), files))
                .match(SampleHandIns.COURSE, SampleHandIns.ALL, chosen);
        assertThat(SampleHandIns.outcome(matches, "cart-ring")).isEqualTo("cart_ring.py");
        return matches.possibleWork().get("cart-ring").stream()
                .map(work -> work.path() + (work.gradable() ? "" : work.text() == null ? " unread" : " shown"))
                .toList();
    }

    @Test
    void isAnyProgramNotebookTextOrArchiveThatNoOtherExerciseClaims() throws IOException {
        Map<String, byte[]> files = SampleHandIns.files(
                "final.py", SampleHandIns.RING,
                "untitled.py", SampleHandIns.HELLO,
                "lab.ipynb", "{}",
                "answer.txt", SampleHandIns.RING,
                "work.rar", "Rar!");
        files.put("wide.py", SampleHandIns.RING.getBytes(StandardCharsets.UTF_16));
        files.put("a.tar.xz", Packing.tarXz(SampleHandIns.files("x.py", SampleHandIns.RING + "# xz\n")));
        files.put(
                "b.7z",
                Packing.sevenZip(SampleHandIns.files("notes.pdf", "", "src/y.py", SampleHandIns.RING + "# 7z\n")));

        assertThat(rivalsOf(files, Map.of()))
                .containsExactlyInAnyOrder(
                        "final.py",
                        "untitled.py",
                        "a.tar.xz/x.py",
                        "b.7z/src/y.py",
                        "wide.py unread",
                        "lab.ipynb shown",
                        "answer.txt shown",
                        "work.rar unread");
    }

    @Test
    void isNotACopyASkeletonAHelperANoteOrAnotherExercisesWork() {
        Map<String, byte[]> files = SampleHandIns.files(
                "backup/main.py", DRAFT,
                "comm_split.py", SampleHandIns.SKELETON,
                "cylinder.py", SampleHandIns.CYLINDER,
                "cylinder.ipynb", "{}",
                "scatter-rows/main.py", SampleHandIns.HELLO,
                "plot.py", "print('a chart')\n",
                "empty.py", "",
                "requirements.txt", "mpi4py\n",
                "README.txt", "We\nuse MPI in a ring, after MPI_Init.\n");

        assertThat(rivalsOf(files, Map.of())).isEmpty();
    }

    @Test
    void isNotSoughtOnceAPersonHasChosen() {
        assertThat(rivalsOf(SampleHandIns.files("final.py", SampleHandIns.RING), Map.of("cart-ring", "cart_ring.py")))
                .isEmpty();
    }

    @Test
    void smallFilesAreKeptBesideTheCodeButNotWhatABuildLeft() {
        Map<String, byte[]> files = SampleHandIns.files(
                "ring.c",
                ";",
                "input.dat",
                "1 2",
                "Makefile",
                "all:",
                "ring",
                "\177ELF...",
                "ring.o",
                "?",
                ".env",
                "?");
        files.put("large.dat", new byte[(1 << 20) + 1]);
        Path zip =
                Packing.folder(temporary, Map.of("w.zip", Packing.zip(files))).resolve("w.zip");

        assertThat(HandIns.ofPaths(List.of(zip), temporary.resolve("scratch")).files())
                .containsOnlyKeys("w.zip/ring.c", "w.zip/input.dat", "w.zip/Makefile");
    }
}
