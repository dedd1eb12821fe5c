package mpigrade.analysis.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Locale;
import mpigrade.course.SampleCourse;
import mpigrade.course.format.Tokens;
import mpigrade.model.Verdict;
import mpigrade.util.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a line's fields may hold, and what the lines of several ranks amount to. */
class FieldsTest {
    private static final String SUM = "{format: 'Sum = {s}', expect: [{field: s, equals: 1234567}]}";

    @TempDir
    Path folder;

    /** In the output, " & " starts the next rank's, and " ; " the next line. */
    private SampleRun run(String lines, String output) {
        String[] byRank = output.replace(" ; ", "\n").split(" & ", -1);
        return new SampleRun(
                new SampleCourse(folder).exercise("title: T\nranks: 2\nlines: [" + lines + "]"),
                byRank.length,
                rank -> byRank[rank]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1234567              |       | 1.23457e+06            | passed
            1234567              |       | 1.23456e+06            | wrong_output
            1234567              |       | 1.234570e+06           | wrong_output
            1234567              |       | 1.2e+06                | wrong_output
            1234567              |       | 1234570                | wrong_output
            1000001              |       | 1e+06                  | passed
            999999               |       | 1e+06                  | wrong_output
            1234567              | 0.5   | 1.23457e+06            | passed
            1234567              | 0.5   | 1234568                | wrong_output
            1234567              | 0     | 1.23457e+06            | wrong_output
            12345.678            | 0.001 | 12345.7                | passed
            12345.678            | 0.001 | 12345.700000           | wrong_output
            pi()                 | 1e-9  | 3.14159                | wrong_output
            1234567890123456789  |       | 1234567890123456789    | passed
            1234567890123456789  |       | 1234567890123456788    | wrong_output
            1234567890123456789  |       | 1234567890123456739.00 | wrong_output
            1234567890123456789  | 2     | 1234567890123456792    | wrong_output
            1234567890123456789  |       | 1.23457e+18            | passed
            (1 << 64) - 1        |       | 18446744073709551615   | passed
            (1 << 64) - 1        |       | 18446744073709551616   | wrong_output
            -(1 << 63)           |       | -9223372036854775807   | wrong_output
            6.02e23              |       | 602000000000000027262976.000000 | passed
            """)
    void aNumberIsRightToTheDigitsShown(String expected, String within, String printed, String verdict) {
        String distance = within == null ? "" : ", within: " + within;
        assertThat(run(
                                "{format: 'x = {x}', expect: [{field: x, equals: '" + expected + "'" + distance + "}]}",
                                "x = " + printed)
                        .outcome())
                .startsWith(verdict);
    }

    @Property(seed = "1")
    void anIntegerIsRightInSixDigitsAndItsNeighbourIsWrongInFull(@ForAll long value) {
        Number expected = Tokens.of("" + value).numbers().get(0).value();
        assertThat(Tolerance.USUAL.accepts(
                        expected,
                        Tokens.of(String.format(Locale.ROOT, "%.5e", (double) value))
                                .numbers()
                                .get(0)))
                .isTrue();
        assertThat(Tolerance.USUAL.accepts(
                        expected, Tokens.of("" + (value ^ 1)).numbers().get(0)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sum = 1234567 ; Time for sum: 0.002 | passed
            Time for sum: 0.002 ; Sum = 1234567 | passed
            Sum = 5 ; Expected sum = 1234567    | wrong_output
            Sum = 1234567 & Sum = 1.23457e+06   | passed
            """)
    void aLineThatOnlyHasTheWordsDoesNotReplaceAnExactOne(String output, String verdict) {
        assertThat(run(SUM, output).outcome()).startsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                              | pi 3.1416 in 0.1 s & pi 3.1416 in 1.1 s | passed
                              | pi 3.1410 in 0.1 s & pi 3.1422 in 1.1 s | passed
                              | pi 3.1422 in 0.1 s & pi 3.1428 in 0.1 s | wrong_output; contradiction
                              | pi 3.0 in 0.1 s & pi 3.0 in 1.1 s       | wrong_output; wrong_value
            t > 0             | pi 3.1416 in 0.1 s & pi 3.1416 in 1.1 s | passed
            t > 0             | pi 3.1416 in 0.1 s & pi 3.1416 in -1 s  | wrong_output; wrong_lines
            sum(each.t) > 0   | pi 3.1416 in 0.1 s & pi 3.1416 in 1.1 s | wrong_output; contradiction
            """)
    void ranksContradictEachOtherOnlyOverWhatIsChecked(String condition, String output, String outcome) {
        String more = condition == null ? "" : ", {title: Timed, holds: " + condition + "}";
        assertThat(run(
                                "{name: each, format: 'pi {p} in {t} s', expect: [{field: p, equals: 3.14159, within: 0.001}"
                                        + more + "]}",
                                output)
                        .outcome())
                .startsWith(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            of {n} runs on {host}               | of 1 runs on localhost             | passed
            of {n} runs on {host}               | of 1 runs on node-03.example.org   | passed
            of {n} runs on {host}               | [log] of 1 runs on 3f2a9c (Linux)  | passed
            of {n} runs on {host}               | of 2 runs on localhost             | wrong_output; wrong_value
            of {n} runs on {host}               | of 1 runs on                       | wrong_output; missing_line
            of {n} runs on {host}               | of one runs on localhost           | wrong_output; missing_line
            of {n} runs on {host:number}        | of 1 runs on localhost             | wrong_output; missing_line
            Hello from {host}, one of {n}       | Hello from 9e5b-2, one of 1        | passed
            {host}: {n} ranks in {t} s on {cpu} | n7: 1 ranks in 2.5e-3 s on x86_64  | passed
            {host}: {n} ranks in {t} s          | n7: 1 ranks in 0.5s                | passed
            {n} {t}                             | 1 rank                             | wrong_output; missing_line
            """)
    void aFieldThatNothingChecksMayBeAWord(String format, String output, String outcome) {
        assertThat(run("{format: '" + format + "', expect: [{field: n, equals: size}]}", output)
                        .outcome())
                .startsWith(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rank 0 is even & rank 1 is odd           | passed
            Rank 0 is: EVEN. & rank 1 is 'odd'       | passed
            rank 0 is -> even & rank 1 is odd indeed | passed
            rank 0 is even & rank 1 is even          | wrong_output; wrong_value
            rank 0 is even & rank 1 is oddly         | wrong_output; wrong_value
            rank 0 is even & rank 1 was odd          | wrong_output; missing_line
            """)
    void aWordIsComparedInAnyLetterCase(String output, String outcome) {
        String line = """
                {format: 'rank {r} is {parity:word}', oneFor: {r: range(size)},
                 expect: [{field: parity, equals: "r % 2 == 0 ? 'even' : 'odd'"}]}""";
        assertThat(run(line, output).outcome()).startsWith(outcome);
    }

    @Test
    void anAuthorsNameHidesAFact() {
        String lines = """
                {format: '{messages} sent', let: {calls: '2'}, expect: [{field: messages, equals: calls}]},
                {name: transfers, format: 'moved {n}', expect: [{field: n, equals: count(transfers)}]}""";
        assertThat(run(lines, "2 sent ; moved 1").outcome()).isEqualTo("passed");
    }

    @Test
    void wordsMayBeKeysAndDrawings() {
        String line = """
                {format: '{side:word} edge: {cells:word}', oneFor: {side: "words('Top bottom')"},
                 expect: [{field: cells, equals: "side == 'Top' ? '.#..' : 'XX.'"}]}""";
        assertThat(run(line, "top edge: .#.. & BOTTOM edge: XX.").outcome()).isEqualTo("passed");
        assertThat(run(line, "top edge: #... & bottom edge: XX.")
                        .judge()
                        .findings()
                        .get(0)
                        .message())
                .contains("line for side Top", "cells is '#...' but should be '.#..'");
        assertThat(run(line, "top edge: .#.. & bottom edge:")
                        .judge()
                        .findings()
                        .get(0)
                        .message())
                .contains("line for side bottom is missing", "no word where the format has {cells}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'row 0: .#..'                       | row 0: .#..         | passed
            'row 0: .#..'                       | Row 0 : . # . .     | passed
            'row 0: .#..'                       | row 0: ####         | wrong_output
            'row 0: .#..'                       | row 0: .#..#        | wrong_output
            'row 0: ....'                       | row 0: ..#.         | wrong_output
            'row {r} X..X alive {n}'            | row 0 .XX. alive 2  | wrong_output
            '.#..'                              | .#..                | passed
            '.#..'                              | ..#.                | wrong_output
            '{r} -> 0:4 1:5,9 2:6,7'            | 0 -> 0:4 1:5,9 2:6,7 | passed
            '{r} -> 0:4 1:5,9 2:6,7'            | 0 -> 0:4,1 5:9,2 6:7 | wrong_output
            'rank 0: 1 2 3'                     | rank 0 = [1, 2, 3]  | passed
            '*** Sum {s} ***'                   | Sum 3               | passed
            'Step {n} ...'                      | Step 3              | passed
            'Hello, world!'                     | hello world         | passed
            '{a} x {b} grid, {p} %'             | 2x3 grid 50         | passed
            '3 < 5', punctuation: exact         | 3 > 5               | wrong_output
            'rows {a}-{b}', punctuation: exact  | rows 4-7            | passed
            'done -*-', punctuation: ignored    | done                | passed
            """)
    void punctuationCountsWhereItIsTheAnswer(String format, String output, String verdict) {
        assertThat(run("{format: " + format + "}", output).outcome()).startsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ready ; a 1 ; b 2 | passed       | 1
            ready ; a 1 ; b 3 | wrong_output | 0.3
            ready ; b 2       | wrong_output | 0
            ready ; a 0 ; b 1 | wrong_output | 0.7
            a 1 ; b 2         | wrong_output | 0
            """)
    void aLineWithPointsCostsOnlyThose(String output, String verdict, double share) {
        SampleRun run = run("""
                {format: ready},
                {name: first, format: 'a {a}', points: 3, expect: [{field: a, equals: 1}]},
                {format: 'b {b}', points: 7, expect: [{field: b, equals: 'first[0].a + 1'}]}""", output);
        assertThat(run.judge().verdict()).isEqualTo(Verdict.valueOf(verdict.toUpperCase(Locale.ROOT)));
        assertThat(run.judge().share()).isEqualTo(share);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {format: a, points: 3}, {format: b, points: 3}            | add up to 6, but the exercise has 10
            {format: a, points: 11}, {format: b}                      | add up to 11
            {format: 'is {w}', expect: [{field: w, equals: "'odd'"}]} | write {w:word}
            {format: 'is {w}', expect: [{title: T, holds: "w == 'a'"}]} | {name:word}
            {format: 'node{w:word}'}                                  | where a word starts or ends
            {format: a, punctuation: yes}                             | exact, ignored
            """)
    void refusesWhatCouldBeMisread(String lines, String advice) {
        assertThatThrownBy(() -> run(lines, ""))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(advice);
    }
}
