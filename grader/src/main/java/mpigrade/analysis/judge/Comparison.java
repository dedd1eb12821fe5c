package mpigrade.analysis.judge;

import java.util.List;
import mpigrade.course.FieldValue;
import mpigrade.course.expression.Scope;
import mpigrade.course.expression.UndefinedValue;
import mpigrade.course.expression.Values;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/**
 * One field of one line against its expected value.
 *
 * @param expected absent where the student's other values leave it undefined
 * @param difference a clause that says what is wrong; absent if nothing is
 */
record Comparison(@Nullable Object expected, @Nullable String difference) {

    static Comparison of(FieldValue value, Scope scope, @Nullable Object printed) {
        try {
            Object expected = value.expression().evaluate(scope);
            Tolerance tolerance = new Tolerance(
                    value.within() == null ? null : (Double) value.within().evaluate(scope));
            if (printed == null) {
                return new Comparison(expected, value.field() + " is missing");
            }
            return new Comparison(expected, difference(value.field(), expected, printed, tolerance));
        } catch (UndefinedValue e) {
            return new Comparison(null, "no " + value.field() + " fits the other printed values: " + e.getMessage());
        }
    }

    boolean agrees() {
        return difference == null;
    }

    private static @Nullable String difference(String field, Object expected, Object printed, Tolerance tolerance) {
        List<Double> wanted = Tolerance.flat(expected);
        List<Double> found = Tolerance.flat(printed);
        if (wanted.size() != found.size()) {
            return field + " has " + Words.count(found.size(), "number") + " but should have " + wanted.size();
        }
        int at = tolerance.firstDifference(wanted, found);
        if (at < 0) {
            return null;
        }
        return (printed instanceof List ? "number " + (at + 1) + " of " : "") + field + " is "
                + Values.show(found.get(at)) + " but should be "
                + (tolerance.within() == null ? "" : "within " + Values.show(tolerance.within()) + " of ")
                + Values.show(wanted.get(at));
    }
}
