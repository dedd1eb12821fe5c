package mpigrade.analysis.judge;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.course.expression.Values;
import org.jspecify.annotations.Nullable;

/** How near a printed number must be to the expected one; {@code within} is the exercise's own distance. */
record Tolerance(@Nullable Double within) {
    static final Tolerance USUAL = new Tolerance(null);

    /** What is lost by printing six significant digits or six decimals, as C and C++ do unless told otherwise. */
    private static final double PRINTING_ERROR = 5e-6;

    /** Each is a number or a list; lists of lists are read in order. */
    boolean accepts(Object expected, Object printed) {
        List<Double> wanted = flat(expected);
        List<Double> found = flat(printed);
        return wanted.size() == found.size() && firstDifference(wanted, found) < 0;
    }

    /** For lists of one length; -1 if there is none. */
    int firstDifference(List<Double> expected, List<Double> printed) {
        return IntStream.range(0, expected.size())
                .filter(i -> !isNear(expected.get(i), printed.get(i)))
                .findFirst()
                .orElse(-1);
    }

    private boolean isNear(double expected, double printed) {
        if (!Double.isFinite(expected) || !Double.isFinite(printed)) {
            return Double.compare(expected, printed) == 0;
        }
        double distance = Math.abs(expected - printed);
        if (within != null) {
            // The last term keeps 1.1 within 0.1 of 1, which binary fractions would not.
            return distance <= within + 4 * Math.ulp(printed);
        }
        boolean whole = Values.isWhole(expected) && Values.isWhole(printed);
        return distance <= (whole ? 0 : PRINTING_ERROR * Math.max(1, Math.abs(expected)));
    }

    static List<Double> flat(Object value) {
        return numbers(value).toList();
    }

    private static Stream<Double> numbers(Object value) {
        return value instanceof List<?> list ? list.stream().flatMap(Tolerance::numbers) : Stream.of((Double) value);
    }
}
