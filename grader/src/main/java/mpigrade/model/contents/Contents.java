package mpigrade.model.contents;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The first bytes of what one transfer carried. They are decoded when first asked for, which most never are. */
public final class Contents {
    public static final Contents NOT_RECORDED = new Contents(new byte[0], List.of(), false);
    public static final Contents EMPTY = new Contents(new byte[0], List.of(), true);

    private static final int LONGEST_SUMMARY = 60;

    private final byte[] bytes;
    private final List<Element> layout;
    private final boolean whole;
    private @Nullable Reading reading;

    /**
     * @param bytes as MPI_Pack leaves them: the values in the datatype's order, with no gaps
     * @param layout one item of the datatype, which repeats; empty if it is not known
     * @param whole false if the transfer was longer
     */
    public Contents(byte[] bytes, List<Element> layout, boolean whole) {
        this.bytes = bytes;
        this.layout = layout;
        this.whole = whole;
    }

    private Reading reading() {
        if (reading == null) {
            reading = new Reading();
            TypedValues.read(bytes, layout, reading);
        }
        return reading;
    }

    public boolean isRecorded() {
        return whole || bytes.length > 0;
    }

    public boolean isWhole() {
        return whole;
    }

    /** The finite numbers in it, in order. Where MPI was given only bytes, this is the likeliest way to read them. */
    public List<Number> numbers() {
        return reading().numbers();
    }

    /** Its values one by one, where each character of a text and each byte with no type is a value: its code. */
    public List<Number> symbols() {
        return reading().symbols();
    }

    /**
     * How often each number occurs under any way of reading the bytes, as the program may know better than the
     * datatype what they mean. The keys are floats, so that 0.1 is the same number in either precision.
     */
    public Map<Float, Integer> possibleNumbers() {
        return reading().possibleNumbers();
    }

    /** Whether some of it is in a form that cannot be read, such as compressed bytes. */
    public boolean isEncoded() {
        return reading().encodedVariety() > 0;
    }

    /** How many different byte values the unreadable part has, which limits what it can stand for. */
    public int encodedVariety() {
        return reading().encodedVariety();
    }

    /** For a person, such as {@code [3, 30.0]} or {@code {'sum': 6}}. Empty if there is nothing to show. */
    public String summary() {
        String shown = reading().shown();
        String ended = whole || shown.isEmpty() ? shown : shown + "...";
        boolean bareList = shown.contains(", ") && (Character.isDigit(shown.charAt(0)) || shown.startsWith("-"));
        String brief = StringUtils.abbreviate(ended, LONGEST_SUMMARY);
        return bareList ? "[" + brief + "]" : brief;
    }

    public String hex() {
        return HexFormat.of().formatHex(bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contents that && whole == that.whole && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return summary();
    }
}
