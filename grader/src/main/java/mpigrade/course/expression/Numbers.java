package mpigrade.course.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;

/**
 * The numbers of expressions. Each is a Double, except that a whole number too large for a Double to hold exactly is a
 * BigInteger. No number has both forms, so {@code equals} compares them rightly.
 */
public final class Numbers {
    /** Room for products of 64-bit numbers on their way to a remainder. Anything larger is rounded to a Double. */
    static final int EXACT_BITS = 256;

    private static final int DOUBLE_BITS = 53;
    private static final int MOST_EXACT_DIGITS = 70;

    private Numbers() {}

    /** Adding zero turns -0.0 into 0.0, which {@link Double#equals} would tell apart. */
    public static Number of(double value) {
        boolean large = Math.abs(value) >= 0x1p53 && Math.getExponent(value) < EXACT_BITS;
        return large ? new BigDecimal(value).toBigInteger() : Double.valueOf(value + 0.0);
    }

    public static Number of(BigInteger value) {
        int bits = value.abs().bitLength();
        return bits > DOUBLE_BITS && bits <= EXACT_BITS ? value : of(value.doubleValue());
    }

    /** Reads what {@link Double#parseDouble} does, and throws what it throws. */
    public static Number parse(String text) {
        double rounded = Double.parseDouble(text);
        boolean needsAllDigits =
                Math.abs(rounded) >= 0x1p53 && text.length() <= MOST_EXACT_DIGITS && text.matches("[-+]?\\d+(\\.0*)?");
        return needsAllDigits ? of(new BigDecimal(text).toBigInteger()) : of(rounded);
    }

    static Number finite(Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            throw new UndefinedValue("a result is not a finite number, as after a division by zero");
        }
        return number;
    }

    /** Whether the number is whole, with every digit known. */
    public static boolean isWhole(Number number) {
        double value = number.doubleValue();
        return number instanceof BigInteger || (Math.abs(value) < 0x1p53 && value == Math.rint(value));
    }

    static BigInteger whole(Number number) {
        if (!isWhole(number)) {
            throw new UndefinedValue(Values.show(number) + " is not a whole number");
        }
        return number instanceof BigInteger large ? large : BigInteger.valueOf(number.longValue());
    }

    /** Whether a signed or an unsigned 64-bit integer can hold the number. */
    public static boolean fits64Bits(Number number) {
        return isWhole(number) && whole(number).bitLength() <= Long.SIZE;
    }

    /** Works with doubles, unless the operands are whole and a double might lose a digit. */
    static Number combine(Number a, Number b, DoubleBinaryOperator real, BinaryOperator<BigInteger> exact) {
        Number rounded = finite(of(real.applyAsDouble(a.doubleValue(), b.doubleValue())));
        boolean small = Math.abs(a.doubleValue()) < 0x1p31 && Math.abs(b.doubleValue()) < 0x1p31;
        return !isWhole(a) || !isWhole(b) || (small && rounded instanceof Double)
                ? rounded
                : of(exact.apply(whole(a), whole(b)));
    }

    static Number add(Number a, Number b) {
        return combine(a, b, Double::sum, BigInteger::add);
    }

    static Number subtract(Number a, Number b) {
        return combine(a, b, (x, y) -> x - y, BigInteger::subtract);
    }

    /** Reals are added by the stream's own sum, which makes up for rounding. */
    static Number sum(List<Number> numbers) {
        return numbers.stream().allMatch(Numbers::isWhole)
                ? numbers.stream().reduce(0.0, Numbers::add)
                : finite(of(numbers.stream().mapToDouble(Number::doubleValue).sum()));
    }

    /** a - b, taken before any rounding, so that its sign is always right. Zero for equal infinities. */
    public static double difference(Number a, Number b) {
        if (a instanceof BigInteger first && b instanceof BigInteger second) {
            return first.subtract(second).doubleValue();
        }
        return a.doubleValue() == b.doubleValue() ? 0 : a.doubleValue() - b.doubleValue();
    }

    /** An order for sorting, with NaN last. */
    static int compare(Number a, Number b) {
        return a instanceof BigInteger first && b instanceof BigInteger second
                ? first.compareTo(second)
                : Double.compare(a.doubleValue(), b.doubleValue());
    }
}
