package mpigrade.course.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    private static final Declarations NAMES = Declarations.ofFunctions();

    @Property(seed = "1", tries = 300)
    void wholeNumbersAreExactTo64Bits(@ForAll long a, @ForAll long b) {
        BigInteger product = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
        long divisor = b | 1;
        String source = "[A * B % (1 << 64), A + B - B, A ^ B, A & B, A >> 7, min(A, B), max([A, B]), sort([A, B])[0],"
                + " sum([A, B, -B]), A % D, div(A + 0, D) * D + A % D, A * D / D, round(A), number('" + a + "')]";
        assertThat(evaluate(source.replace("A", "(" + a + ")")
                        .replace("B", "(" + b + ")")
                        .replace("D", "(" + divisor + ")")))
                .isEqualTo(List.of(
                                Long.toUnsignedString(product.longValue()),
                                a,
                                a ^ b,
                                a & b,
                                a >> 7,
                                Math.min(a, b),
                                Math.max(a, b),
                                Math.min(a, b),
                                a,
                                Math.floorMod(a, divisor),
                                a,
                                a,
                                a,
                                a)
                        .toString());
        assertThat(evaluate("[(%d) < (%d), (%d) == (%d)]".formatted(a, a ^ 1, a, a ^ 1)))
                .isEqualTo("[" + (a < (a ^ 1)) + ", false]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            pow(3, 40)                                  # 12157665459056928801
            0xFFFFFFFFFFFFFFFF                          # 18446744073709551615
            pow(2, 53) + 1                              # 9007199254740993
            [1e18 + 1, abs(-9007199254740993)]          # [1000000000000000001, 9007199254740993]
            pow(2, 60) == 1152921504606846976.0         # true
            contains([1 << 60], pow(2, 61) / 2)         # true
            (1 << 60) + 1 - (1 << 60) == 1              # true
            iterate(1, 3, x -> (6364136223846793005 * x + 1442695040888963407) % pow(2, 64)) # 11960119808228829710
            1e300 * 10                                  # 1.0E301
            """)
    void computes(String source, String value) {
        assertThat(evaluate(source)).isEqualTo(value);
    }

    private static String evaluate(String source) {
        return Values.show(Expression.parse(source, NAMES, "").evaluate(Scope.of("size", 1.0)));
    }
}
