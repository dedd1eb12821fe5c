package mpigrade.course.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import mpigrade.course.expression.Values;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlignmentTest {
    private static final String SUMS = "PE{rank}: Sum = {sums...}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PE3:\tSum = 10\t100.0",
                "pe 3 , SUM: 10,100",
                "--- PE 3 - Sum -> 10 - 100 ---",
                "[done] PE3: Sum = 10 100 (2 values)",
                "PE3: Sum = 10, 100 ok",
                " PE           3 : Sum =   1.00000000E+01   1.0D+02    ",
                "12:30:01 PE3: Sum = +10 100.",
                "PE3: Sum = [ 10 100]",
                "PE3: Sum = [np.int32(10), np.float32(100.0)]",
                "PE3: Sum = array('i', [10, 100])",
                "PE3: Sum = array([ 10, 100], dtype=int32)",
                "PE3: Sum = np.void((10, 100.0), dtype=[('i', '<i4')])",
                "PE3: Sum = (10+100j)",
                "PE3: Sum = [10.+100.j]",
                "PE3: Sum = np.complex128(10+100j)",
                "PE3: Sum = 10 + 100i",
                "PE3: Sum = [ 10.\n 100.]\n 7",
                "\u001b[1;32mPE3\u001b[0m: Sum = \u001b[31m10\u001b[m 100\r\n"
            })
    void readsTheSameValuesHoweverTheyAreWritten(String output) {
        assertThat(read(SUMS, output)).isEqualTo("3 [10, 100]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x={x} y={y}          | x=-5 y=-0                     | -5 0
            x={x} y={y}          | x=True y=np.False_            | 1 0
            x={x} y={y}          | x=-nan y=-Infinity            | NaN -Infinity
            x={x} y={y}          | x...5 y=.5                    | 5 0.5
            x={x} y={y}          | x=1 y=2x=3 y=4                | 1 2; 3 4
            x={x} y={y}          | x=1 z=2                       | ''
            x={x} y={y}          | x=None y=2                    | ''
            z: {z...}            | z: (1-2j)                     | [1, -2]
            z: {z...}            | z:                            | []
            {xs...} of {n} items | 1 2 3 of 3 items              | [1, 2, 3] 3
            rows {a}-{b}         | rows 4-7                      | 4 7
            part 2: {x}          | part 1: 5, part 2: 6          | 6
            info {x} finance     | Info 1 finance                | 1
            {a}/{b} => {c}       | (5, 6, 1)                     | 5 6 1
            {a}/{b} => {c}       | 5/6 => 1/2                    | ''
            {a}/{b} => {c}       | debug 5/6 => 1                | ''
            """)
    void reads(String format, String line, String values) {
        assertThat(read(format, line)).isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Node {n}: Sum = {s}  | Node 3: Total = 10 | Where the format has ": Sum = {s}", that line has ": Total = 10".
            Node {n}: Sum = {s}  | Rank 3: Sum = 10   | Where the format has "Node {n}", that line has "Rank 3".
            Node {n}: Sum = {s}  | Node 3: Sum = None | Where the format has ": Sum = {s}", that line has ": Sum = None".
            Sum = {a} and {b}    | Sum = 1            | Where the format has "and {b}", that line ends.
            {a}/{b}              | rank 1/2           | With this format, the line must hold nothing else.
            """)
    void saysWhereALineDeparts(String format, String line, String departure) {
        assertThat(matcher(format).departure(line)).isEqualTo(departure);
    }

    @Test
    void showsPairsAsPairs() {
        assertThat(LineFormat.parse("{r} b: {b...}").render(Map.of("b", List.of(List.of(1.0, 0.5), List.of(2.0, 0.5)))))
                .isEqualTo("{r} b: (1,0.5) (2,0.5)");
    }

    @Property(seed = "1")
    void readsBackWhatWasPrinted(@ForAll @Size(min = 1, max = 8) List<Integer> values, @ForAll boolean exponent) {
        String printed = values.stream()
                .map(value -> String.format(Locale.ROOT, exponent ? "%.10E" : "%.0f", value.doubleValue()))
                .collect(joining(exponent ? "   " : ","));
        assertThat(read(SUMS, "PE0: Sum = " + printed)).isEqualTo("0 " + values);
    }

    @Property(seed = "1")
    void punctuationThatTouchesNoNumberChangesNone(
            @ForAll @Chars({'-', '+', '>', '=', ':', '|', ' ', '('}) String marks) {
        assertThat(read(SUMS, String.join(" " + marks + " ", "", "PE", "3", "Sum", "10", "-4", "")))
                .isEqualTo("3 [10, -4]");
    }

    @Property(seed = "1", tries = 1000)
    void everyLineMatchesOrHasADeparture(@ForAll @Chars({'a', 'e', 'j', '1', '.', '-', ' ', '[', '('}) String line) {
        for (String format : List.of(
                "a {x} e {ys...}",
                "{xs...} a 1",
                "{x}-{ys...}",
                "{xs...}",
                "a",
                "a {w:word} {x}",
                "{v:word}-{w:word}",
                "a: .#")) {
            if (matcher(format).matches(line, Tokens.of(line)).isEmpty()) {
                assertThat(matcher(format).departure(line)).endsWith(".");
            } else {
                assertThat(LineFormat.parse(format).mayMatch(line)).isTrue();
            }
        }
    }

    /** A quadratic step would take hours on any of these. */
    @ParameterizedTest
    @ValueSource(strings = {"1 ", "9", "a ", "np.", "\u001b[1", " [1\n", "1e", "-"})
    void getsThroughAMebibyteOfAnything(String piece) {
        assertThat(read("{first} {rest...} total", piece.repeat((1 << 20) / piece.length())))
                .isEmpty();
    }

    private static LineMatcher matcher(String format) {
        LineFormat parsed = LineFormat.parse(format);
        return new LineMatcher(parsed, parsed.fields().keySet());
    }

    private static String read(String format, String output) {
        LineFormat parsed = LineFormat.parse(format);
        return PrintedLines.of(output).stream()
                .flatMap(line -> matcher(format).matches(line, Tokens.of(line)).stream())
                .map(match -> parsed.fields().keySet().stream()
                        .map(field -> Values.show(match.values().get(field)))
                        .collect(joining(" ")))
                .collect(joining("; "));
    }
}
