package mpigrade.intake;

import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.HELLO;
import static mpigrade.intake.SampleHandIns.RING;
import static mpigrade.intake.SampleHandIns.matchAll;
import static mpigrade.intake.SampleHandIns.outcomes;
import static mpigrade.intake.SampleHandIns.paths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.util.InputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInsTest {
    @TempDir
    Path temporary;

    private Path ada;

    @BeforeEach
    void makeFolder() throws IOException {
        ada = Files.createDirectory(temporary.resolve("ada"));
    }

    private Programs read(Path... paths) {
        return SampleHandIns.read(temporary, paths);
    }

    @Test
    void aMissingPathIsNamed() {
        assertThatThrownBy(() -> read(ada.resolve("gone.c")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("gone.c");
    }

    @Test
    void aNamedFileHasItsSiblingsAsHelpersButNotAsCandidates() {
        SampleHandIns.write(
                ada,
                "3.c",
                "#include \"inc/sum.h\"\nint main() { return sum(); }",
                "inc/sum.h",
                "int sum();",
                "sum.c",
                "int sum() { return 0; }",
                "cylinder.py",
                CYLINDER,
                "hello.py",
                HELLO);
        ExerciseMatches matches = matchAll(read(ada.resolve("3.c")));
        assertThat(outcomes(matches)).containsExactly("missing", "missing", "3.c", "missing");
        assertThat(matches.otherFiles()).isEmpty();
        assertThat(paths(read(ada.resolve("3.c")).only().sources())).containsExactly("3.c", "inc/sum.h", "sum.c");
    }

    @Test
    void pathsAreRelativeToTheFolderThatHoldsAll() {
        SampleHandIns.write(ada, "a/2.py", RING, "b/3.py", CYLINDER);
        HandIn handIn = HandIns.ofPaths(
                List.of(ada.resolve("a/2.py"), ada.resolve("b"), ada.resolve("b/3.py")), temporary.resolve("scratch"));
        assertThat(handIn.id()).isEqualTo("ada");
        assertThat(handIn.files()).containsOnlyKeys("a/2.py", "b/3.py");
    }

    @Test
    void aLinkIsFollowedOnlyIfNamedOrWithinItsFolder() throws IOException {
        SampleHandIns.write(temporary, "bob/work.py", CYLINDER, "ada/versions/last", RING);
        Path out = Files.createSymbolicLink(ada.resolve("3.py"), Path.of("../bob/work.py"));
        Files.createSymbolicLink(ada.resolve("2.py"), Path.of("versions/last"));
        Files.createSymbolicLink(ada.resolve("bob"), Path.of("../bob"));
        Files.createSymbolicLink(ada.resolve("loop.py"), Path.of("loop.py"));
        assertThat(outcomes(matchAll(read(ada))))
                .containsExactly("needs_review", "2.py", "needs_review", "needs_review");
        assertThat(outcomes(matchAll(read(out)))).containsExactly("missing", "missing", "3.py", "missing");
    }

    @Test
    void pipesAndUndecodableNamesStopNothing() throws Exception {
        SampleHandIns.write(ada, "3.py", CYLINDER);
        String script = "mkfifo 1.py && cp 3.py \"$(printf 'a\\377.py')\" && cp 3.py \"$(printf 'a\\376.py')\"";
        assertThat(new ProcessBuilder("sh", "-c", script)
                        .directory(ada.toFile())
                        .start()
                        .waitFor())
                .isZero();
        ExerciseMatches matches = matchAll(read(ada));
        assertThat(outcomes(matches)).containsExactly("missing", "missing", "3.py", "missing");
        assertThat(matches.otherFiles()).hasSize(3);
        assertThatThrownBy(() -> read(ada.resolve("1.py"))).isInstanceOf(InputException.class);
    }

    @Test
    void anUnreadableProgramOrHelperIsForAPersonToSettle() {
        SampleHandIns.write(ada, "3.c", "#include \"sum.h\"\nint main() {}");
        Map<String, Path> files =
                Map.of("3.c", ada.resolve("3.c"), "sum.h", ada.resolve("gone"), "2.c", ada.resolve("gone"));
        HandIn handIn = new HandIn("ada", "ada", null, false, null, new TreeMap<>(files), List.of());
        assertThat(outcomes(matchAll(Programs.of(handIn)))).containsSequence("needs_review", "needs_review");
        assertThat(matchAll(Programs.of(handIn)).otherFiles()).hasSize(3);
    }

    @Test
    void pastTheLimitTheDeepestFilesAreLeft() {
        Map<String, byte[]> files = new LinkedHashMap<>(SampleHandIns.files("z/3.py", CYLINDER));
        for (int i = 0; i < 2001; i++) {
            files.put("a/library/" + i + ".h", new byte[] {';'});
        }
        ExerciseMatches matches = matchAll(read(Packing.folder(ada, files)));
        assertThat(outcomes(matches)).containsExactly("needs_review", "needs_review", "z/3.py", "needs_review");
        assertThat(matches.otherFiles()).filteredOn(Skipped::mayHideWork).hasSize(2);
    }

    @Test
    void runNeedsExactlyOneProgram() {
        assertThatThrownBy(
                        () -> SampleHandIns.programs(temporary, "notes.txt", "").only())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("no program", "notes.txt");
        assertThatThrownBy(() -> SampleHandIns.programs(temporary, "a.py", RING, "b.py", HELLO)
                        .only())
                .hasMessageContaining("a.py, b.py");
        assertThatThrownBy(() -> SampleHandIns.programs(temporary, "a.c", "").only())
                .hasMessageContaining("empty");
        assertThat(SampleHandIns.programs(temporary, "a.c", "int mian(")
                        .only()
                        .main()
                        .path())
                .isEqualTo("a.c");
    }
}
