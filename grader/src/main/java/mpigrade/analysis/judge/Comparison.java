package mpigrade.analysis.judge;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.course.FieldValue;
import mpigrade.course.expression.Scope;
import mpigrade.course.expression.UndefinedValue;
import mpigrade.course.expression.Values;
import mpigrade.course.format.FormatMatch;
import mpigrade.course.format.Numeral;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/**
 * One field of one line against its expected value.
 *
 * @param expected absent where the student's other values leave it undefined
 * @param difference a clause that says what is wrong; absent if nothing is
 */
record Comparison(@Nullable Object expected, @Nullable String difference) {

    /** {@code printed} is the field as {@link FormatMatch#printed} has it. */
    static Comparison of(FieldValue value, Scope scope, @Nullable Object printed) {
        try {
            Object expected = value.expression().evaluate(scope);
            Tolerance tolerance = new Tolerance(
                    value.within() == null ? null : ((Number) value.within().evaluate(scope)).doubleValue());
            if (printed == null) {
                return new Comparison(expected, value.field() + " is missing");
            }
            return new Comparison(expected, difference(value.field(), expected, printed, tolerance));
        } catch (UndefinedValue e) {
            return new Comparison(null, "no " + value.field() + " fits the other printed values: " + e.getMessage());
        }
    }

    /** Whether two lines have the same value in a field, though one may show fewer digits. */
    static boolean same(Object printed, Object alsoPrinted) {
        return difference("", FormatMatch.valueOf(printed), alsoPrinted, Tolerance.USUAL) == null
                || difference("", FormatMatch.valueOf(alsoPrinted), printed, Tolerance.USUAL) == null;
    }

    boolean agrees() {
        return difference == null;
    }

    private static @Nullable String difference(String field, Object expected, Object printed, Tolerance tolerance) {
        if (printed instanceof String word) {
            return word.equalsIgnoreCase(expected.toString())
                    ? null
                    : field + " is '" + MatchedLine.shorten(word) + "' but should be '" + expected + "'";
        }
        List<Number> wanted = flat(expected).map(Number.class::cast).toList();
        List<Numeral> found = flat(printed).map(Numeral.class::cast).toList();
        if (wanted.size() != found.size()) {
            return field + " has " + Words.count(found.size(), "number") + " but should have " + wanted.size();
        }
        return IntStream.range(0, wanted.size())
                .filter(at -> !tolerance.accepts(wanted.get(at), found.get(at)))
                .mapToObj(at -> (printed instanceof List ? "number " + (at + 1) + " of " : "") + field + " is "
                        + mismatch(wanted.get(at), found.get(at), tolerance))
                .findFirst()
                .orElse(null);
    }

    private static String mismatch(Number wanted, Numeral found, Tolerance tolerance) {
        Double within = tolerance.within();
        boolean rounded = within != null && found.rounding(wanted) > within && Tolerance.USUAL.accepts(wanted, found);
        return Values.show(found.value()) + " but should be "
                + (within == null ? "" : "within " + Values.show(within) + " of ") + Values.show(wanted)
                + (rounded ? ", so print more digits" : "");
    }

    /** Lists of lists are read in order. */
    private static Stream<Object> flat(Object value) {
        return value instanceof List<?> list ? list.stream().flatMap(Comparison::flat) : Stream.of(value);
    }
}
