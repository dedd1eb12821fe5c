package mpigrade.analysis.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import mpigrade.course.output.Encoding;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextComparisonTest {
    @TempDir
    Path folder;

    /** A slash stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            compare: lines   | 1 2/3 4/              | ` 1   2 //3 4`        | true
            compare: lines   | 1 2/3 4               | 1 2 3 4               | false
            compare: tokens  | 1 2/3 4               | 1 2 3 4               | true
            compare: lines   | x=1.5, y=2            | x = 1.500000 , y = 2. | true
            compare: lines   | 10 0.25               | 1.0D+01 2.5E-01       | true
            compare: lines   | 3.14159265358979      | 3.141593              | true
            compare: lines   | 3.14159265358979      | 3.1415                | false
            compare: lines   | 1234567.25            | 1.23457e+06           | true
            compare: lines   | 1.23457e+06           | 1234567               | true
            compare: lines   | 1234567               | 1.23457e+06           | false
            compare: lines   | 1234567.000000        | 1234568.000000        | false
            compare: lines   | 9007199254740993      | 9007199254740992      | false
            compare: lines   | 9007199254740993      | 9007199254740993.0    | true
            compare: lines   | 18446744073709551615  | 18446744073709551614  | false
            within: 1        | 9223372036854775807   | 9223372036854775805   | false
            within: 1        | 9223372036854775807   | 9223372036854775806   | true
            compare: lines   | 0.0 nan inf           | -0.0 -NaN Infinity    | true
            compare: lines   | inf                   | -inf                  | false
            within: 9        | 1                     | nan                   | false
            compare: lines   | 0010                  | 010                   | false
            compare: lines   | 3-5                   | 3 - 5                 | true
            compare: lines   | -5                    | 5                     | false
            compare: lines   | 3e500001a             | 3e500002a             | false
            compare: lines   | Sum 1                 | sum 1                 | false
            compare: lines   | 0:4 1:5,9             | 0,4 1:5:9             | false
            compare: lines   | .#..                  | #...                  | false
            within: 0.1      | 1                     | 1.1                   | true
            within: 0.1      | 1                     | 1.11                  | false
            within: 0        | 0.1234567             | 0.1234568             | false
            relative: 0.01   | 1e-9 500              | 1.005e-9 504          | true
            relative: 0.01   | 1e-9                  | 0                     | false
            compare: exact   | a b/                  | a b                   | true
            compare: exact   | a b                   | a  b                  | false
            compare: exact   | a/b                   | a//b                  | false
            compare: exact   | 1.0                   | 1                     | false
            compare: bytes   | a b/                  | a b                   | false
            only: '^[#.]+$'  | #./.#                 | go/#./step 1/.#/      | true
            only: '^[#.]+$'  | #./.#                 | .#/#.                 | false
            ignore: ^Time    | 1/Time 2              | Time 3/1              | true
            order: any       | a 1/b 2               | b 2.0/a 1             | true
            order: any       | a 1/b 2               | a 2/b 1               | false
            order: any       | a/a/b                 | a/b/b                 | false
            order: any       | a/b                   | a/b/b                 | false
            order: any       | a 0.333333/a 0.1      | a 0.1/a 0.33333333    | true
            order: any, within: 0.11 | 1.0/1.1       | 1.2/1.1               | true
            order: any, within: 0.01 | 1.001 5/1.002 3 | 1.001 3/1.002 5     | true
            order: any, compare: tokens | 1 2 3      | 3/1 2                 | true
            order: any, compare: exact  | a 1/b      | b/a  1                | false
            mayDiffer: 0.25  | 1 2/3 4               | 1 2/3 9               | true
            mayDiffer: 0.25  | 1 2/3 4               | 1 9/3 9               | false
            mayDiffer: 0.5   | 1 2/3 4               | 1 2                   | false
            """)
    void compares(String keys, String expected, String actual, boolean same) {
        assertThat(SampleOutput.with(folder, keys)
                        .difference(expected.replace('/', '\n'), actual.replace('/', '\n'))
                        .isEmpty())
                .isEqualTo(same);
    }

    @Test
    void aStoredFileMayBeSavedOnWindows() {
        for (String kind : List.of("exact", "lines", "tokens")) {
            assertThat(SampleOutput.with(folder, "only: '^\\d$', compare: " + kind)
                            .difference("\uFEFF1\r\n2\r\n", "1\n2\n"))
                    .isEmpty();
        }
    }

    @Test
    void showsTheFirstDifferenceWithItsPlaceAndLine() {
        assertThat(SampleOutput.with(folder, "ignore: note").difference("1 2\n3 4 5\n6", "note\n1 2\n3 9 5\n7"))
                .contains(new Difference(
                        "first differs at line 3, column 3: it has \"9\" in place of \"4\".", "3 4 5", "3 9 5"));
        assertThat(SampleOutput.with(folder, "compare: exact").difference("..#.", "..#"))
                .contains(new Difference(
                        "first differs at line 1, column 4: it has the end of the line in place of \".\".",
                        "..#.",
                        "..#"));
        assertThat(SampleOutput.with(folder, "order: any")
                        .difference("a\nb\nc", "c\nx\na")
                        .orElseThrow()
                        .message())
                .startsWith("lacks \"b\", and has \"x\" at line 2");
    }

    @Test
    void readsALineOfAnyLength() {
        String half = "1.5,".repeat(TextLines.LONGEST_PIECE / 2);
        SampleOutput lines = SampleOutput.of(Encoding.LINES, false, null);
        assertThat(lines.difference(half + "7," + half, (half + "7," + half).replace("1.5", "1.50")))
                .isEmpty();

        Difference difference =
                lines.difference(half + "7," + half, half + "8," + half).orElseThrow();
        assertThat(difference.message()).contains("line 1, column " + (half.length() + 1));
        assertThat(difference.actual()).contains("8,1.5").startsWith("...").hasSizeLessThan(100);
    }

    @Property(tries = 200, seed = "12")
    void linesInAnyOrderAreTheSameJustWhenTheySortAlike(
            @ForAll List<@IntRange(max = 3) Integer> one, @ForAll Random random, @ForAll boolean change) {
        List<Integer> other = new ArrayList<>(one);
        Collections.shuffle(other, random);
        if (change && !other.isEmpty()) {
            other.set(0, random.nextInt(4));
        }
        boolean alike =
                one.stream().sorted().toList().equals(other.stream().sorted().toList());
        for (Double within : Arrays.asList(null, 0.4)) {
            assertThat(SampleOutput.of(Encoding.LINES, true, within)
                            .difference(StringUtils.join(one, "\n"), StringUtils.join(other, "\n"))
                            .isEmpty())
                    .isEqualTo(alike);
        }
    }

    @Property(tries = 300, seed = "12")
    void anyTextEqualsItselfWithOtherSpacingAndNothingLonger(
            @ForAll @Chars({'0', '1', '.', '-', '+', 'e', 'D', 'n', 'a', 'i', 'f', ' ', '\n', '#'}) String text) {
        SampleOutput lines = SampleOutput.of(Encoding.LINES, false, null);
        assertThat(lines.difference(text, text.replace(" ", " \t").replace("\n", " \r\n") + " "))
                .isEmpty();
        assertThat(lines.difference(text, text + " 1")).isPresent();
        assertThat(lines.difference(text + " 1", new StringBuilder(text).reverse() + " 2"))
                .isPresent();
    }

    @Property(tries = 200, seed = "12")
    void wholeNumbersAreExactTo64Bits(@ForAll long number) {
        assertThat(SampleOutput.of(Encoding.TOKENS, false, null).difference("" + number, "" + (number ^ 1)))
                .isPresent();
    }
}
