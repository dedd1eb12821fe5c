package mpigrade.analysis.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These runs make no MPI call, so right lines get as far as an unmet requirement. */
class LinesTest {
    private static final String RIGHT = "unmet_requirement";

    private static SampleRun pairs() {
        return new SampleRun("contiguous-type", 5, rank -> "PE" + rank + ":\tSum = 10\t100\n");
    }

    @Test
    void oneFaultOnTwelveRanksIsOneFindingWithTheWholeLines() {
        Judgement judgement =
                new SampleRun("cylinder", 12, r -> r + ", Coords=(" + r / 3 + "," + r % 3 + "): Sum = 66").judge();
        assertThat(judgement.verdict()).isEqualTo(Verdict.WRONG_OUTPUT);
        assertThat(judgement.share()).isZero();
        Finding finding = only(judgement);
        assertThat(finding.message())
                .isEqualTo(
                        "In the line for rank 0, printed by rank 0, sum is 66 but should be 18. 11 more lines have this fault.");
        assertThat(finding.ranks()).hasSize(12);
        assertThat(finding.expected()).isEqualTo("0, Coords=(0,0): Sum = 18");
        assertThat(finding.actual()).isEqualTo("0, Coords=(0,0): Sum = 66");
        assertThat(finding.hint()).contains("dims[0] times");
        assertThat(judgement.findings().get(1).message()).contains("not met either", "Dims_create");
    }

    @Test
    void aMissingLineShowsTheNearestAndWhereItDeparts() {
        Finding finding = only(pairs().edit(3, line -> "starting\nPE3: Total = 10 100\nsent 5 messages")
                .judge());
        assertThat(finding.message())
                .startsWith(
                        "The line for rank 3 is missing. The nearest line is from rank 3. Where the format has \": Sum =");
        assertThat(finding.ranks()).containsExactly(3);
        assertThat(finding.expected()).isEqualTo("PE3:\tSum = 10\t100");
        assertThat(finding.actual()).isEqualTo("PE3: Total = 10 100");
    }

    @Test
    void saysWhoPrintedNothing() {
        assertThat(only(pairs().edit(1, line -> "").edit(4, line -> "").judge()).message())
                .isEqualTo("The line for rank 1 is missing, and so is 1 more. Ranks 1, 4 printed nothing.");
        assertThat(only(new SampleRun("comm-split", 6, rank -> "").judge()).message())
                .endsWith("printed nothing to standard output.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PE2: Sum = 0 0;PE2: Sum = 10 100            | unmet_requirement
            so PE2: Sum = 0 0;final PE2: Sum = 10 100   | unmet_requirement
            PE2: Sum = 10 100;PE0: Sum = 10.0 100.0001  | unmet_requirement
            PE2: Sum = 10 100;got from PE1: sum 1 10    | unmet_requirement
            debug PE-1: Sum = 0 0;PE2: Sum = 10 100     | unmet_requirement
            PE2: Sum = 10 100;PE2: Sum = 11 110         | wrong_output; wrong_value: firstSum
            PE2: Sum = -10 100                          | wrong_output; wrong_value: firstSum
            PE2: Sum = 10 100.01                        | wrong_output; wrong_value: secondSum
            PE2: Sum = 10 nan                           | wrong_output; wrong_value: secondSum
            PE2: Sum = 10 100;PE0: Sum = 9 90           | wrong_output; contradiction
            PE2: Sum = 10 100;PE5: Sum = 10 100         | wrong_output; unexpected_line
            PE2: Sum = 10                               | wrong_output; missing_line
            """)
    void decidesWhichLinesCount(String lines, String outcome) {
        assertThat(pairs().edit(2, line -> lines.replace(';', '\n')).outcome()).startsWith(outcome);
    }

    @Test
    void oneRankMayPrintEverythingInAnyOrder() {
        assertThat(new SampleRun("struct-type", 2, rank -> rank == 1 ? "PE1: Sum = 1 10\nPE0: Sum = 1 10" : "")
                        .outcome())
                .startsWith(RIGHT);
    }

    @Test
    void theLinesThatAContradictionLeavesMissingAreNotToldApart() {
        Finding finding =
                only(new SampleRun("cart-ring", 5, r -> "Node 0: Sum = 10, Coords = 0, world rank = " + r).judge());
        assertThat(finding.message())
                .contains("Ranks 0 and 1 contradict each other", "node 1 is missing, and so are 3 more");
    }

    @Test
    void aFormatWithoutWordsIsNotUpsetByAHeadingOrDebugNumbers() {
        SampleRun run = new SampleRun(
                "split-blocks",
                3,
                r -> "old rank/size => new rank/size/color\n   " + r + "/ 3 =>  " + r + "/ 3/ 0\n" + r
                        + " 0 0 0 0\n9 9 9 9 9\n1 2");
        assertThat(run.outcome()).startsWith(RIGHT);
        assertThat(new SampleRun("split-blocks", 3, r -> r + " 3 " + r + " 3 0").outcome())
                .startsWith(RIGHT);
    }

    @Test
    void nodesMayBeReorderedButEachWorldRankAppearsOnce() {
        SampleRun run = new SampleRun(
                "cart-ring", 2, r -> "Node %d: Sum = 1, Coords = [%d], world rank = %d".formatted(1 - r, 1 - r, r));
        assertThat(run.outcome()).startsWith(RIGHT);
        assertThat(only(run.edit(1, line -> line.replace("rank = 1", "rank = 0"))
                                .judge())
                        .actual())
                .isEqualTo("The world ranks printed are [0, 0].");
    }

    @ParameterizedTest
    @CsvSource({
        "00011111, unmet_requirement",
        "77777733, unmet_requirement",
        "10010010, unmet_requirement",
        "00001111, wrong_output; wrong_lines",
        "00000000, wrong_output; wrong_lines",
        "00011122, wrong_output; wrong_lines"
    })
    void anyThirdIsRight(String colours, String outcome) {
        assertThat(RequirementsTest.split(colours).outcome()).startsWith(outcome);
    }

    @Test
    void coloursThatAreNotNumbersAreTheStudentsFault() {
        assertThat(new SampleRun(
                                "comm-split",
                                6,
                                r -> "PE world: " + r + ", color=nan sub: inf, SumA= 1e999, SumB= 0 in sub_comm")
                        .outcome())
                .startsWith("wrong_output; wrong_lines");
    }

    @Test
    void aListSaysWhereItDiffers() {
        SampleRun run = new SampleRun(
                "complex-ring",
                1,
                r -> "Rank 0 b: [ 1.+0.j  2.+0.j  3.+0.j  4.+0.j  5.+0.j  6.+0.j  7.+0.j  8.+0.j  9.+0.j\n 10.+0.j]");
        assertThat(run.outcome()).isEqualTo("passed");
        Finding finding = only(run.edit(0, line -> line.replace("6.", "0.")).judge());
        assertThat(finding.message()).contains("number 11 of b is 0 but should be 6");
        assertThat(finding.expected()).startsWith("Rank 0 b: (1,0) (2,0) ");
        assertThat(only(run.edit(0, line -> "Rank 0 b: (1,0)").judge()).message())
                .contains("b has 2 numbers but should have 20");
    }

    @Test
    void aFloodOfOutputGivesAShortFinding() {
        Finding finding =
                only(new SampleRun("scatter-rows", 1, r -> "Process 0 received elements:" + " 1".repeat(1 << 19))
                        .judge());
        assertThat(finding.actual()).hasSizeLessThan(500);
    }

    private static Finding only(Judgement judgement) {
        List<Finding> findings = judgement.findings().stream()
                .filter(finding -> finding.severity() == Finding.Severity.ERROR)
                .toList();
        assertThat(findings).hasSize(1);
        return findings.get(0);
    }
}
