package mpigrade.course.output;

import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * When an output is the same as the expected one.
 *
 * @param only finds the lines that count, if not all do
 * @param ignore finds the lines that do not count
 * @param headerBytes come before the binary numbers, and must be equal
 * @param within the distance allowed between two numbers
 * @param relative more distance, as a part of the expected number
 * @param mayDiffer the part of all items that may be wrong
 */
public record Matching(
        Encoding encoding,
        @Nullable Pattern only,
        @Nullable Pattern ignore,
        ByteOrder byteOrder,
        int headerBytes,
        boolean anyOrder,
        @Nullable Double within,
        @Nullable Double relative,
        double mayDiffer) {

    public boolean counts(String line) {
        return (only == null || only.matcher(line).find())
                && (ignore == null || !ignore.matcher(line).find());
    }

    public boolean hasTolerance() {
        return within != null || relative != null;
    }

    /** The distance that the exercise allows from this expected number. */
    public double distance(double expected) {
        return (within == null ? 0 : within) + (relative == null ? 0 : relative * Math.abs(expected));
    }

    /** How many of so many items may be wrong. In decimals, so that 0.29 of 100 is 29. */
    public long allowance(long items) {
        return BigDecimal.valueOf(mayDiffer).multiply(BigDecimal.valueOf(items)).longValue();
    }
}
