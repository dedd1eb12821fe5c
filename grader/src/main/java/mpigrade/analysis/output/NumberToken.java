package mpigrade.analysis.output;

import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A token that is a number. */
record NumberToken(String text, double value) {
    private static final int LONGEST = 400;

    /** Null for a word. Digits after a leading zero, as in a row of bits, are a word. */
    static @Nullable NumberToken of(String token) {
        if (token.isEmpty()
                || token.length() > LONGEST
                || TokenBounds.numberEnd(token, 0) < token.length()
                || (token.length() > 1 && token.charAt(0) == '0' && StringUtils.isNumeric(token))) {
            return null;
        }
        char last = Character.toLowerCase(token.charAt(token.length() - 1));
        if (Character.isLetter(last)) {
            double infinity = token.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            return new NumberToken(token, last == 'n' ? Double.NaN : infinity);
        }
        String text = token.replace('D', 'e').replace('d', 'e').replace('E', 'e');
        return new NumberToken(text, Double.parseDouble(text));
    }

    boolean isWrittenAsInteger() {
        return Double.isFinite(value) && text.indexOf('.') < 0 && !hasExponent();
    }

    boolean hasExponent() {
        return text.indexOf('e') >= 0;
    }

    /** With all its digits, if it is finite. */
    BigDecimal exact() {
        return new BigDecimal(text);
    }
}
