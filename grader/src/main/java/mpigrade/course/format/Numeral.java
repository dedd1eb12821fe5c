package mpigrade.course.format;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import mpigrade.course.expression.Numbers;

/** A number, and how it was written. */
public record Numeral(Number value, String text) {
    /** What %g and cout show, though they leave out zeros at the end. */
    private static final int USUAL_DIGITS = 6;

    private static final int LONGEST_MEASURED = 100;

    /** {@code magnitude} is digits, or one of the words that stand for a number. */
    static Numeral of(boolean negative, String magnitude) {
        String text = (negative ? "-" : "")
                + switch (magnitude.toLowerCase(Locale.ROOT)) {
                    case "true" -> "1";
                    case "false" -> "0";
                    case "nan" -> "NaN";
                    case "inf", "infinity" -> "Infinity";
                    default -> magnitude.replace('d', 'e').replace('D', 'e');
                };
        return new Numeral(Numbers.parse(text), text);
    }

    Numeral withoutSign() {
        return text.startsWith("-") ? of(false, text.substring(1)) : this;
    }

    /** How far printing can have moved {@code original} to give this: 5 for 1.23457e+06, and also for 1e+06. */
    public double rounding(Number original) {
        if (!Double.isFinite(value.doubleValue()) || value.doubleValue() == 0 || text.length() > LONGEST_MEASURED) {
            return 0;
        }
        BigDecimal written = new BigDecimal(text);
        int droppedZeros = Math.max(0, USUAL_DIGITS - written.precision());
        // Just below a power of ten, the same digits reach one place further: 999999 is not printed as 1e+06.
        boolean finer = written.stripTrailingZeros().unscaledValue().abs().equals(BigInteger.ONE)
                && Math.abs(original.doubleValue()) < Math.abs(value.doubleValue());
        return 0.5 * Math.pow(10, -written.scale() - droppedZeros - (finer ? 1 : 0));
    }
}
