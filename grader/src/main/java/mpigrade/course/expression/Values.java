package mpigrade.course.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Conversions between Java's values and those of expressions. */
public final class Values {
    private static final MathContext DIGITS_SHOWN = new MathContext(12);

    private Values() {}

    /** Adding zero turns -0.0 into 0.0, which {@link Double#equals} would tell apart. */
    static Double number(double value) {
        if (!Double.isFinite(value)) {
            throw new UndefinedValue("a result is not a finite number, as after a division by zero");
        }
        return value + 0.0;
    }

    public static List<Double> numbers(Collection<Integer> integers) {
        return integers.stream().map(Integer::doubleValue).toList();
    }

    public static boolean isWhole(double value) {
        return Double.isFinite(value) && value == Math.rint(value);
    }

    static long whole(Object value) {
        double number = (Double) value;
        if (!isWhole(number) || Math.abs(number) > 0x1p53) {
            throw new UndefinedValue(show(value) + " is not a whole number");
        }
        return (long) number;
    }

    /** As a student should see it: 3 and not 3.0. */
    public static String show(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Values::show).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Double number && Math.abs(number) < 0x1p63) {
            return isWhole(number)
                    ? Long.toString(number.longValue())
                    : new BigDecimal(number, DIGITS_SHOWN).stripTrailingZeros().toString();
        }
        return value.toString();
    }
}
