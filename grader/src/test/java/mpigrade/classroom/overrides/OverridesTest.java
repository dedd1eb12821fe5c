package mpigrade.classroom.overrides;

import static mpigrade.model.Verdict.CRASHED;
import static mpigrade.model.Verdict.MISSING;
import static mpigrade.model.Verdict.NEEDS_REVIEW;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.report.SampleResults.exercise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.classroom.table.Saving;
import mpigrade.intake.HandIn;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.util.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OverridesTest {
    private static final String HEADER = "student,exercise,file,score,reason\n";
    private static final String ONE = "Sample One_11";
    private static final List<HandIn> CLASS =
            List.of(handIn("Sample One", "11"), handIn("Sample Twin", "12"), handIn("Sample Twin", "13"));
    private static final ExerciseResult RING = exercise("ring", PASSED, CRASHED);

    @TempDir
    Path folder;

    private static HandIn handIn(String name, String lmsId) {
        Path file = Path.of("unread");
        Map<String, Path> files = Map.of("src/final.c", file, "old/ring.c", file, "new/ring.c", file);
        return new HandIn(name + "_" + lmsId, name, lmsId, false, null, new TreeMap<>(files), List.of());
    }

    private Decisions resolve(String text) throws IOException {
        return resolve(Overrides.read(Files.writeString(folder.resolve("overrides.csv"), text)));
    }

    private Decisions resolve(Overrides overrides) {
        List<ExerciseTitle> graded =
                List.of(new ExerciseTitle("ring", "Ring", 10), new ExerciseTitle("hello", "Hello", 10));
        return overrides.resolve(CLASS, graded, List.of("ring", "hello", "grid"), folder.resolve("ledger.json"));
    }

    @ParameterizedTest
    @EnumSource
    void combinesAFileAScoreAndAPenalty(Saving saving) throws IOException {
        Decisions decisions = resolve(saving.of("""
                Reason,SCORE,Student,File,Exercise,Date
                "late, by a day",-20%,11,,*,
                appeal,"7,5",sample one,,Ring,1 May
                appeal,,Sample One_11,FINAL.c,ring,
                another assignment,99,Sample Absent,,grid,
                """));

        ExerciseResult ring = decisions.apply(ONE, RING, "source");
        assertThat(decisions.chosenFiles(ONE)).isEqualTo(Map.of("ring", "src/final.c"));
        assertThat(ring.score()).isEqualTo(6);
        assertThat(ring.override()).isEqualTo(new Decision("src/final.c", 6.0, "late, by a day; appeal", 5.0, false));
        assertThat(decisions
                        .apply(ONE, exercise("hello", PASSED, PASSED), "source")
                        .score())
                .isEqualTo(8);
        assertThat(decisions.apply("Sample Twin_12", RING, "source")).isSameAs(RING);
    }

    @Test
    void aScoreSettlesWhatAPenaltyLeavesOpen() throws IOException {
        Decisions decisions = resolve(HEADER + "11,*,,-2,late\n11,*,,-2,late\n12,ring,,0,not theirs\n");
        ExerciseResult open = exercise("ring", NEEDS_REVIEW, NEEDS_REVIEW);

        assertThat(decisions.apply(ONE, RING, "source").score()).isEqualTo(3);
        assertThat(decisions.apply(ONE, open, "source").score()).isNull();
        assertThat(decisions
                        .apply(ONE, exercise("ring", MISSING), "source")
                        .override()
                        .score())
                .isNull();
        assertThat(decisions.apply("Sample Twin_12", open, "source").score()).isZero();
    }

    @Test
    void isStaleFromAChangeOfSourceUntilTheRowIsEdited() throws IOException {
        String row = "11,ring,,8,appeal\n";
        String other = "12,ring,,1,appeal\n";

        assertThat(isStale(HEADER + row, "first")).isFalse();
        assertThat(isStale(HEADER + row, "second")).isTrue();
        assertThat(isStale(Saving.SEMICOLONS.of(HEADER + other + row.replace("8", "8.0")), "second"))
                .isTrue();
        assertThat(isStale(HEADER + row.replace("appeal", "appeal seen again"), "second"))
                .isFalse();
    }

    private boolean isStale(String text, String source) throws IOException {
        Decisions decisions = resolve(text);
        ExerciseResult result = decisions.apply(ONE, RING, source);
        decisions.saveLedger();
        assertThat(result.score()).isEqualTo(8);
        assertThat(folder.resolve("overrides.csv")).hasContent(text);
        return result.override().stale();
    }

    @Test
    void noOverridesChangeAndWriteNothing() throws IOException {
        Decisions decisions = resolve(Overrides.NONE);

        assertThat(decisions.apply(ONE, RING, "source")).isSameAs(RING);
        decisions.saveLedger();
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sample Twin,ring,,1,why | Write one of "Sample Twin_12", "Sample Twin_13"
            Sampel One,ring,,1,why  | Nearest: "Sample One_11"
            11,rign,,1,why          | Nearest: "ring"
            11,ring,ring.c,,why     | Write one of "new/ring.c", "old/ring.c"
            11,ring,src/last.c,,why | Nearest: "src/final.c"
            11,*,final.c,,why       | Name the exercise
            11,,,1,why              | name both
            11,ring,,10.5,why       | out of range
            11,ring,,-120%,why      | out of range
            11,ring,,80%,why        | is not clear
            11,ring,,NaN,why        | is not clear
            11,ring,,,why           | decides nothing
            11,ring,,1,             | reason is missing
            11,ring,,7,5            | reason is missing
            11,ring,,7,5,why        | quotation marks
            11,*,,4,why             | line 2 already decides this
            """)
    void namesTheLineAndTheMend(String row, String words) {
        assertThatThrownBy(() -> resolve(HEADER + "11,hello,,5,appeal\n" + row))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("overrides.csv, line 3: ", words);
    }

    @Test
    void saysWhichHeaderItNeeds() {
        assertThatThrownBy(() -> resolve("11,ring,,5,appeal\n")).hasMessageContaining(HEADER.strip());
        assertThatThrownBy(() -> resolve("student,exercise,score\n")).hasMessageContaining("titled \"reason\"");
        assertThatThrownBy(() -> resolve("score," + HEADER)).hasMessageContaining("one column titled \"score\"");
    }

    @Test
    void doesNotTakeADamagedLedgerForAnEmptyOne() throws IOException {
        Files.writeString(folder.resolve("ledger.json"), "{\"a");

        assertThatThrownBy(() -> resolve(HEADER + "11,ring,,8,appeal\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Delete it");
    }

    @Property(seed = "1", tries = 200)
    void aPenaltyNeverRaisesAScoreOrTakesItBelowZero(
            @ForAll @DoubleRange(min = 0.01, max = 100) double score,
            @ForAll @IntRange(max = 100) int amount,
            @ForAll boolean percent) {
        assertThat(Adjustment.parse("-" + amount + (percent ? " %" : ",5")).applyTo(score))
                .isBetween(0.0, score);
    }
}
