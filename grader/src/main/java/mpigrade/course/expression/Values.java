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

    public static List<Double> numbers(Collection<Integer> integers) {
        return integers.stream().map(Integer::doubleValue).toList();
    }

    /** As a student should see it: 3 and not 3.0. */
    public static String show(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Values::show).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Number number) {
            if (Numbers.fits64Bits(number)) {
                return Numbers.whole(number).toString();
            }
            return Math.abs(number.doubleValue()) < 0x1p63
                    ? new BigDecimal(number.doubleValue(), DIGITS_SHOWN)
                            .stripTrailingZeros()
                            .toString()
                    : Double.toString(number.doubleValue());
        }
        return value.toString();
    }
}
