package mpigrade.analysis.output;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import org.jspecify.annotations.Nullable;

/** Decides whether the value of an item agrees with the expected one. */
record Agreement(Matching matching) {
    /** What is lost by printing six significant digits or six decimals, as C and C++ do unless told otherwise. */
    private static final double PRINTING_ERROR = 5e-6;

    /** Up to here, a double holds every whole number. */
    private static final double EXACT_AS_DOUBLE = 0x1p53;

    boolean holds(Object expected, Object actual) {
        if (expected.equals(actual)) {
            return true;
        }
        if (expected instanceof List<?> wanted && actual instanceof List<?> found) {
            return wanted.size() == found.size()
                    && IntStream.range(0, wanted.size()).allMatch(i -> holds(wanted.get(i), found.get(i)));
        }
        if (expected instanceof Number wanted && actual instanceof Number found) {
            return (wanted instanceof Double || wanted instanceof Float)
                    ? near(wanted.doubleValue(), found.doubleValue(), matching.distance(wanted.doubleValue()))
                    : near(new BigDecimal(wanted.toString()), new BigDecimal(found.toString()));
        }
        NumberToken wanted = number(expected);
        NumberToken found = wanted == null ? null : number(actual);
        return wanted != null && found != null && holds(wanted, found);
    }

    /** Null for a word. */
    @Nullable
    Double valueOf(Object token) {
        if (token instanceof Number binary) {
            return binary.doubleValue();
        }
        NumberToken written = number(token);
        return written == null ? null : written.value();
    }

    /** False only if the two cannot agree, however they are written. */
    boolean mayBeNear(double expected, double actual) {
        boolean usual = matching.encoding().isText() && !matching.hasTolerance();
        return near(
                expected,
                actual,
                (usual ? printingError(expected) : matching.distance(expected)) + 4 * Math.ulp(expected));
    }

    private static double printingError(double expected) {
        return PRINTING_ERROR * Math.max(1, Math.abs(expected));
    }

    /** The number that a token is, in a text whose numbers go by their value. */
    private @Nullable NumberToken number(Object value) {
        boolean byValue = matching.encoding() == Encoding.LINES || matching.encoding() == Encoding.TOKENS;
        return byValue && value instanceof String token ? NumberToken.of(token) : null;
    }

    private boolean holds(NumberToken expected, NumberToken actual) {
        double wanted = expected.value();
        double found = actual.value();
        if (!Double.isFinite(wanted) || !Double.isFinite(found)) {
            return near(wanted, found, 0);
        }
        if (matching.hasTolerance()) {
            // Well inside the distance, rounding cannot matter, and the slow digits are not needed.
            boolean surely = Math.abs(wanted - found) + 4 * Math.ulp(wanted) < matching.distance(wanted);
            return surely || near(expected.exact(), actual.exact());
        }
        boolean whole = wanted == Math.rint(wanted) && found == Math.rint(found);
        if (expected.isWrittenAsInteger() && (whole || Math.abs(wanted) >= 1e6)) {
            return Math.abs(wanted) < EXACT_AS_DOUBLE ? wanted == found : near(expected.exact(), actual.exact());
        }
        if (whole && !expected.hasExponent() && !actual.hasExponent() && Math.abs(wanted) < EXACT_AS_DOUBLE) {
            return wanted == found;
        }
        return near(wanted, found, printingError(wanted) + 4 * Math.ulp(wanted));
    }

    private boolean near(BigDecimal expected, BigDecimal actual) {
        BigDecimal distance = BigDecimal.valueOf(matching.distance(expected.doubleValue()));
        return expected.subtract(actual).abs().compareTo(distance) <= 0;
    }

    private static boolean near(double expected, double actual, double distance) {
        return Double.isFinite(expected)
                ? Math.abs(expected - actual) <= distance
                : Double.compare(expected, actual) == 0;
    }
}
