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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import mpigrade.classroom.table.Saving;
import mpigrade.course.Assignment;
import mpigrade.course.MarkerItem;
import mpigrade.intake.HandIn;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverridesTest {
    private static final String HEADER = "student,exercise,file,score,reason\n";
    private static final String ONE = "Sample One_11";
    private static final List<HandIn> CLASS =
            List.of(handIn("Sample One", "11"), handIn("Sample Twin", "12"), handIn("Sample Twin", "13"));
    private static final ExerciseResult RING = exercise("ring", PASSED, CRASHED);

    private static final List<MarkerItem> STYLE = List.of(new MarkerItem("style", "Style", 5));
    private static final Assignment LAB1 =
            new Assignment("lab1", "One", List.of("ring", "hello"), Set.of(), null, STYLE);
    private static final Assignment LAB2 = new Assignment("lab2", "Two", List.of("grid"), Set.of(), null, STYLE);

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
        return resolve(overrides, null, false);
    }

    private Decisions resolve(Overrides overrides, Assignment assignment, boolean shared) {
        List<ExerciseTitle> graded =
                List.of(new ExerciseTitle("ring", "Ring", 10), new ExerciseTitle("hello", "Hello", 10));
        OverrideScope scope =
                new OverrideScope(graded, assignment, List.of("ring", "hello", "grid"), List.of(LAB1, LAB2));
        return overrides.resolve(new StudentLookup(CLASS), () -> scope, shared, folder.resolve("history.json"));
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

        ExerciseResult ring = decisions.apply(ONE, RING, () -> "source");
        assertThat(decisions.chosenFiles(ONE)).isEqualTo(Map.of("ring", "src/final.c"));
        assertThat(ring.score()).isEqualTo(6);
        assertThat(ring.override())
                .usingRecursiveComparison()
                .ignoringFields("notes")
                .isEqualTo(new Decision("src/final.c", 6.0, "late, by a day; appeal", 5.0, false));
        assertThat(decisions
                        .apply(ONE, exercise("hello", PASSED, PASSED), () -> "source")
                        .score())
                .isEqualTo(8);
        assertThat(decisions.apply("Sample Twin_12", RING, () -> "source")).isSameAs(RING);
    }

    @Test
    void aScoreSettlesWhatAPenaltyLeavesOpen() throws IOException {
        Decisions decisions = resolve(HEADER + "11,*,,-2,late\n11,*,,-2,late\n12,ring,,0,not theirs\n");
        ExerciseResult open = exercise("ring", NEEDS_REVIEW, NEEDS_REVIEW);

        assertThat(decisions.apply(ONE, RING, () -> "source").score()).isEqualTo(3);
        assertThat(decisions.apply(ONE, open, () -> "source").score()).isNull();
        assertThat(decisions
                        .apply(ONE, exercise("ring", MISSING), () -> "source")
                        .override()
                        .score())
                .isNull();
        assertThat(decisions.apply("Sample Twin_12", open, () -> "source").score())
                .isZero();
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
        ExerciseResult result = decisions.apply(ONE, RING, () -> source);
        decisions.saveHistory();
        assertThat(result.score()).isEqualTo(8);
        assertThat(folder.resolve("overrides.csv")).hasContent(text);
        return result.override().stale();
    }

    @Test
    void noOverridesChangeAndWriteNothing() throws IOException {
        Decisions decisions = resolve(Overrides.NONE);

        assertThat(decisions.apply(ONE, RING, () -> "source")).isSameAs(RING);
        decisions.saveHistory();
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
            11,,,1,why              | name the exercise that gets
            11,ring,,10.5,why       | out of range
            11,ring,,-120%,why      | out of range
            11,ring,,80%,why        | is not clear
            11,ring,,NaN,why        | is not clear
            11,ring,,,              | decides nothing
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
        assertThatThrownBy(() -> resolve("11,ring,,5,appeal\n")).hasMessageContaining("student,assignment,exercise,");
        assertThatThrownBy(() -> resolve("student,exercise,score\n")).hasMessageContaining("titled \"reason\"");
        assertThatThrownBy(() -> resolve(HEADER.replace("score", "points") + "11,ring,,5,appeal\n"))
                .hasMessageContaining("titled \"score\"");
        assertThatThrownBy(() -> resolve("score," + HEADER)).hasMessageContaining("one column titled \"score\"");
    }

    @Test
    void doesNotTakeADamagedHistoryForAnEmptyOne() throws IOException {
        Files.writeString(folder.resolve("history.json"), "{\"a");

        assertThatThrownBy(() -> resolve(HEADER + "11,ring,,8,appeal\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Delete it");
    }

    @Property(seed = "1", tries = 200)
    void theNotesAddUpToTheScoreInAnyOrder(
            @ForAll @DoubleRange(max = 100) double earned,
            @ForAll @Size(max = 6) List<@IntRange(min = -100, max = 100) Integer> amounts) {
        List<OverrideRow> rows = new ArrayList<>();
        for (int amount : amounts) {
            String cell = amount >= 0 ? "+" + amount + ",5" : amount + (amount % 2 == 0 ? " %" : "");
            rows.add(new OverrideRow(1, ONE, "", "ring", null, Adjustment.parse(cell), null, "why"));
        }
        Tally tally = Tally.of(earned, rows);
        Collections.reverse(rows);

        assertThat(tally.score())
                .isNotNegative()
                .isEqualTo(Tally.of(earned, rows).score());
        assertThat(earned
                        + tally.notes().stream().mapToDouble(MarkerNote::points).sum())
                .isCloseTo(tally.score(), Offset.offset(1e-6));
    }

    @Test
    void deductionsABonusAndACommentAreListedWithTheirPoints() throws IOException {
        Decisions decisions = resolve(HEADER + """
                11,ring,,,Neat
                11,ring,,bonus 1,Fast
                11,ring,,-1,Leak
                11,ring,,-20%,Style
                12,ring,,,Neat
                """);
        ExerciseResult ring = decisions.apply(ONE, RING, () -> "source");

        assertThat(ring.score()).isEqualTo(4);
        assertThat(ring.override().notes())
                .map(note -> note.points() + " " + note.reason())
                .containsExactly("-1.0 Leak", "-1.0 Style", "1.0 Fast", "null Neat");
        assertThat(decisions
                        .apply("Sample Twin_12", RING, () -> "source")
                        .override()
                        .changesResult())
                .isFalse();
    }

    @Test
    void aBonusThatLostItsPlusSignIsNotTakenForTheScore() throws IOException {
        Decisions decisions = resolve(HEADER + "11,ring,,+1,Fast\n");
        assertThat(decisions.apply(ONE, RING, () -> "source").score()).isEqualTo(6);
        decisions.saveHistory();

        assertThatThrownBy(() -> resolve(HEADER + "11,ring,,1,Fast\n")).hasMessageContaining("plus sign");
    }

    private Decisions resolveShared(Assignment graded, String rows) throws IOException {
        Path file = Files.writeString(folder.resolve("term.csv"), "student,assignment,exercise,score,reason\n" + rows);
        return resolve(Overrides.read(file), graded, true);
    }

    @Test
    void aSharedFileCutsOnlyTheAssignmentThatARowNames() throws IOException {
        String rows = "11,lab1,*,-20%,Late\n11,lab2,*,-1,Late\nnobody,lab2,style,1,\n";

        assertThat(resolveShared(LAB1, rows).apply(ONE, RING, () -> "source").score())
                .isEqualTo(4);
        assertThat(resolveShared(null, rows).apply(ONE, RING, () -> "source").score())
                .isEqualTo(4);
        assertThatThrownBy(() -> resolveShared(LAB1, "11,lab3,*,-1,Late"))
                .hasMessageContaining("no assignment is called");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "", "style"})
    void aSharedRowThatFitsSeveralAssignmentsIsRefused(String exercise) {
        assertThatThrownBy(() -> resolveShared(LAB1, "11,," + exercise + ",-1,Late"))
                .hasMessageContainingAll("line 2", "Add a column \"assignment\"", "lab1");
    }

    @Test
    void suchARowStillCountsWhereAnEarlierBatchAppliedIt() throws IOException {
        Decisions earlier = resolve(HEADER + "11,*,,-1,Late\n");
        earlier.apply(ONE, RING, () -> "source");
        earlier.saveHistory();
        Decisions now = resolveShared(LAB1, "11,,*,-1,Late");

        assertThat(now.apply(ONE, RING, () -> "source").score()).isEqualTo(4);
        assertThat(now.notices()).singleElement().extracting(Notice::kind).isEqualTo("override_without_assignment");
    }
}
