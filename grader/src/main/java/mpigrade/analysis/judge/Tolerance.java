package mpigrade.analysis.judge;

import mpigrade.course.expression.Numbers;
import mpigrade.course.format.Numeral;
import org.jspecify.annotations.Nullable;

/** How near a printed number must be to the expected one; {@code within} is the exercise's own distance. */
record Tolerance(@Nullable Double within) {
    static final Tolerance USUAL = new Tolerance(null);

    /** What is lost by printing six significant digits or six decimals, as C and C++ do unless told otherwise. */
    private static final double PRINTING_ERROR = 5e-6;

    /** No usual way of printing meets a smaller distance, so an exercise that sets one is asking for more digits. */
    private static final double FINEST_USUAL = 1e-6;

    boolean accepts(Number expected, Numeral printed) {
        double wanted = expected.doubleValue();
        double found = printed.value().doubleValue();
        if (!Double.isFinite(wanted) || !Double.isFinite(found)) {
            return Double.compare(wanted, found) == 0;
        }
        boolean integers = Numbers.fits64Bits(expected) && Numbers.isWhole(printed.value());
        double distance = Math.abs(integers ? Numbers.difference(expected, printed.value()) : wanted - found);
        // This keeps 1.1 within 0.1 of 1, which binary fractions would not.
        double slack = integers ? 0 : 4 * Math.ulp(found);
        if (within != null) {
            boolean roundedAway = within >= FINEST_USUAL && printed.rounding(expected) > within;
            return distance <= within + slack + (roundedAway ? printed.rounding(expected) : 0);
        }
        boolean whole = wanted == Math.rint(wanted) && found == Math.rint(found);
        return distance
                <= (whole ? printed.rounding(expected) + slack : PRINTING_ERROR * Math.max(1, Math.abs(wanted)));
    }
}
