package mpigrade.intake;

import static mpigrade.intake.SampleHandIns.ALL;
import static mpigrade.intake.SampleHandIns.COURSE;
import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.HELLO;
import static mpigrade.intake.SampleHandIns.RING;
import static mpigrade.intake.SampleHandIns.SKELETON;
import static mpigrade.intake.SampleHandIns.SPLIT;
import static mpigrade.intake.SampleHandIns.found;
import static mpigrade.intake.SampleHandIns.outcome;
import static mpigrade.intake.SampleHandIns.outcomes;
import static mpigrade.intake.SampleHandIns.unresolved;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.model.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingTest {
    @TempDir
    Path temporary;

    private ExerciseMatches match(String... files) {
        return SampleHandIns.matchAll(SampleHandIns.programs(temporary, files));
    }

    private String alone(String exercise, String... files) {
        return outcome(
                SampleHandIns.programs(temporary, files).match(COURSE, Set.of(exercise), Map.of(), true), exercise);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comm_split.py",
                "CommSplit (2).py",
                "COMM-SPLIT.PY",
                "lab/src/comm split - Copy.py",
                "commsplit-1.py",
                "Copy of comm_split.py",
                "ada_CommSplit_v2.py",
                "1.py",
                "01.py",
                "1-2.py",
                "Úloha-1.py",
                "uloha_1-1 (3).py",
                "comm-split/main.py"
            })
    void goesByTheName(String path) {
        assertThat(outcomes(match(path, HELLO))).containsExactly(path, "missing", "missing", "missing");
    }

    @Test
    void goesByTellTaleTextWhereTheNameSaysNothing() {
        assertThat(outcomes(match("a.py", CYLINDER, "b.py", SPLIT, "6-2.py", RING)))
                .containsExactly("b.py", "6-2.py", "a.py", "missing");
    }

    @Test
    void tellTaleTextInCodeOutweighsThatInComments() {
        assertThat(outcomes(match("a.py", "# in sub_comm\n" + RING))).startsWith("missing", "a.py");
    }

    @Test
    void textOfTwoExercisesGoesToTheOneWithNoFile() {
        assertThat(outcomes(match("a.py", RING, "b.py", RING + CYLINDER))).startsWith("missing", "a.py", "b.py");
        assertThat(outcomes(match("b.py", RING + CYLINDER))).startsWith("missing", "needs_review", "needs_review");
    }

    @Test
    void aNameThatTheTextConfirmsOutweighsTextAlone() {
        ExerciseMatches matches = match("cylinder.py", CYLINDER, "draft.py", CYLINDER + "# draft");
        assertThat(outcome(matches, "cylinder")).isEqualTo("cylinder.py");
        assertThat(matches.otherFiles())
                .containsExactly(new Skipped("draft.py", "looks like cylinder; cylinder.py was taken instead", false));
    }

    @Test
    void doesNotGuessBetweenTwoRealCandidates() {
        ExerciseMatches matches = match("cylinder.py", CYLINDER, "cylinder (2).py", CYLINDER + "# better");
        assertThat(outcome(matches, "cylinder")).isEqualTo("needs_review");
        assertThat(unresolved(matches, "cylinder").finding().message()).contains("cylinder.py", "cylinder (2).py");
        assertThat(unresolved(matches, "cylinder").handedIn()).isTrue();
        assertThat(outcome(match("cylinder.py", "print('a plot')", "x.py", CYLINDER), "cylinder"))
                .isEqualTo("needs_review");
    }

    @Test
    void copiesAreOneCandidate() {
        ExerciseMatches matches =
                match("old/6.py", HELLO, "6.py", "\uFEFF" + HELLO.replace("\n", "\r\n"), "x.py", HELLO);
        assertThat(outcomes(matches)).containsExactly("missing", "missing", "missing", "6.py");
        assertThat(matches.otherFiles())
                .extracting(Skipped::reason)
                .containsExactly("a copy of 6.py", "a copy of 6.py");
    }

    @Test
    void anUnchangedSkeletonIsTheLastResort() {
        String resaved = SKELETON.replace("\n", " \r\n\r\n");
        assertThat(outcome(match("comm_split.py", resaved, "mine.py", SPLIT), "comm-split"))
                .isEqualTo("mine.py");
        assertThat(found(match("comm_split.py", resaved), "comm-split").untouchedSkeleton())
                .isTrue();
        assertThat(found(match("comm_split.py", SPLIT), "comm-split").untouchedSkeleton())
                .isFalse();
        assertThat(outcome(match("comm_split.py", resaved, "mine.py", HELLO), "comm-split"))
                .isEqualTo("needs_review");
    }

    @Test
    void aLeftOverMpiProgramPutsMissingExercisesInDoubt() {
        ExerciseMatches matches = match("cylinder.py", CYLINDER, "mine.py", HELLO, "plot.py", "print('compile')");
        assertThat(outcomes(matches)).containsExactly("needs_review", "needs_review", "cylinder.py", "needs_review");
        assertThat(unresolved(matches, "cart-ring").handedIn()).isFalse();
        assertThat(matches.otherFiles())
                .filteredOn(Skipped::mayHideWork)
                .extracting(Skipped::path)
                .containsExactly("mine.py");
    }

    @Test
    void missingListsTheFilesThatWereThere() {
        ExerciseMatch.Unresolved missing =
                unresolved(match("cylinder.py", CYLINDER, "report.pdf", "%PDF"), "cart-ring");
        assertThat(missing.finding().message()).contains("cylinder.py", "report.pdf");
        assertThat(missing.handedIn()).isFalse();
    }

    @Test
    void nameAgainstTextIsNeverAWrongGrade() {
        assertThat(outcomes(match("cart_ring.py", CYLINDER, "cylinder.py", RING)))
                .startsWith("missing", "needs_review", "needs_review");
        assertThat(outcomes(match("2.py", CYLINDER))).startsWith("missing", "needs_review", "needs_review");
        assertThat(outcomes(match("cart_ring.py", CYLINDER))).startsWith("missing", "cart_ring.py", "needs_review");
        assertThat(outcomes(match("2.py", CYLINDER + "# begun", "3.py", CYLINDER)))
                .startsWith("missing", "2.py", "3.py");
    }

    @Test
    void aNamedFileThatIsNoProgramIsStillTheExercises() {
        ExerciseMatches matches =
                match("1.c", " \n", "2.c", "\177ELF\0\0", "3.c", "x".repeat((1 << 20) + 1), "6.c", "int mian( {");
        assertThat(outcomes(matches)).containsExactly("compile_error", "compile_error", "compile_error", "6.c");
        assertThat(unresolved(matches, "cylinder").finding().message()).contains("3.c", "1 MiB");
        assertThat(outcome(match("cylinder.py", "", "mine.py", CYLINDER), "cylinder"))
                .isEqualTo("mine.py");
    }

    @Test
    void aLanguageThatIsNotAllowedIsMissing() {
        WantedFile javaOnly = new WantedFile("cylinder", List.of(), List.of(), List.of(), Set.of(Language.JAVA));
        ExerciseMatches matches =
                SampleHandIns.programs(temporary, "cylinder.py", CYLINDER).match(List.of(javaOnly), ALL, Map.of());
        assertThat(outcome(matches, "cylinder")).isEqualTo("missing");
        assertThat(unresolved(matches, "cylinder").finding().message()).contains("cylinder.py", "Python", "Java");
    }

    @Test
    void withOneExerciseTheOnlyProgramWillDo() {
        assertThat(alone("cylinder", "mine.py", HELLO)).isEqualTo("mine.py");
        assertThat(alone("cylinder", "mine.c", "int main( {")).isEqualTo("mine.c");
        assertThat(alone("cylinder", "mine.py", HELLO, "1.py", SPLIT)).isEqualTo("mine.py");
        assertThat(alone("comm-split", "mine.py", HELLO, "comm_split.py", SKELETON))
                .isEqualTo("mine.py");
        assertThat(alone("cylinder", "mine.py", HELLO, "too.py", HELLO + "#")).isEqualTo("needs_review");
        assertThat(alone("cylinder", "mine.py", RING)).isEqualTo("missing");
    }

    @Test
    void aFileNamedOnTheCommandLineIsTheOnlyProgramWhateverItLooksLike() {
        Path file = SampleHandIns.write(temporary, "mine.py", RING, "cylinder.py", CYLINDER)
                .resolve("mine.py");
        assertThat(outcomes(SampleHandIns.read(temporary, file).match(COURSE, Set.of("cylinder"), Map.of(), true)))
                .containsExactly("mine.py");
    }

    @Test
    void aPersonsChoiceDecides() {
        Programs programs =
                SampleHandIns.programs(temporary, "a/3.py", CYLINDER, "b/3.py", CYLINDER + "#", "x.py", HELLO);
        ExerciseMatches matches = programs.match(
                COURSE, ALL, Map.of("cylinder", "./b/3.py", "cart-ring", "x.py", "comm-split", "gone.py"));
        assertThat(outcomes(matches)).containsExactly("needs_review", "x.py", "b/3.py", "missing");
        assertThat(unresolved(matches, "comm-split").finding().message()).contains("gone.py");
    }

    @Test
    void anExerciseThatIsNotWantedKeepsItsFile() {
        ExerciseMatches matches =
                SampleHandIns.programs(temporary, "x.py", RING).match(COURSE, Set.of("cylinder"), Map.of());
        assertThat(outcomes(matches)).containsExactly("missing");
        assertThat(matches.otherFiles())
                .containsExactly(new Skipped("x.py", "the file for cart-ring, which is not being graded", false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"work.rar", "work.7z", "work.zip", "work.tar.gz", "lab.ipynb", "ring.py.txt"})
    void whatCannotBeOpenedMayHideWork(String name) {
        assertThat(outcomes(match(name, "not what it seems", "3.py", CYLINDER)))
                .containsExactly("needs_review", "needs_review", "3.py", "needs_review");
    }

    @Test
    void whatToolsLeaveBehindIsNoCandidate() {
        ExerciseMatches matches = match(
                "3.py",
                CYLINDER,
                "._3.py",
                "\0",
                "3.py~",
                HELLO,
                ".history/3.py",
                HELLO,
                "__MACOSX/3.py",
                HELLO,
                "build/CMakeFiles/id.c",
                "int main() { /* mpi */ }");
        assertThat(outcomes(matches)).containsExactly("missing", "missing", "3.py", "missing");
        assertThat(matches.otherFiles()).hasSize(5).noneMatch(Skipped::mayHideWork);
    }

    @Test
    void aPatternThatBacktracksOnHostileTextIsGivenUp() {
        List<Pattern> patterns = List.of(Pattern.compile("a.*a.*b"), Pattern.compile("(a|b)*c"));
        assertThat(TellTales.anyIn(patterns, "a".repeat(100_000))).isFalse();
        assertThat(TellTales.anyIn(patterns, "a a b")).isTrue();
    }
}
