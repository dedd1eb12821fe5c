package mpigrade.analysis.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * An item in a form that sorts next to those that it may agree with: first by its words, and then by its numbers.
 *
 * @param words a hash of all that is no number
 * @param tokens the item's value, or its parts if it is a line
 * @param place how many items came before it
 */
record SortEntry(long words, List<?> tokens, long place) {

    static List<?> tokens(Object value) {
        return value instanceof List<?> list ? list : List.of(value);
    }

    /** Compared as unsigned bytes, these sort as the entries must. */
    static byte[] encode(Object value, long place, Agreement agreement) throws IOException {
        List<?> tokens = tokens(value);
        List<Double> numbers = new ArrayList<>();
        long words = 0;
        for (Object token : tokens) {
            Double number = agreement.valueOf(token);
            words = words * 1_000_003 + (number == null ? token.hashCode() : 1);
            if (number != null) {
                numbers.add(number);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(64);
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(words);
        out.writeInt(numbers.size());
        for (double number : numbers) {
            long bits = Double.doubleToLongBits(number + 0.0);
            out.writeLong(bits < 0 ? ~bits : bits ^ Long.MIN_VALUE);
        }
        out.writeLong(place);
        for (Object token : tokens) {
            write(token, out);
        }
        return bytes.toByteArray();
    }

    private static void write(Object token, DataOutputStream out) throws IOException {
        if (token instanceof Long whole) {
            out.write('L');
            out.writeLong(whole);
        } else if (token instanceof Double || token instanceof Float) {
            out.write('D');
            out.writeDouble(((Number) token).doubleValue());
        } else {
            byte[] text = token.toString().getBytes(UTF_8);
            out.write(token instanceof BigInteger ? 'B' : 'T');
            out.writeInt(text.length);
            out.write(text);
        }
    }

    static SortEntry decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        long words = in.getLong();
        int numbers = in.getInt();
        long place = in.position(in.position() + numbers * Long.BYTES).getLong();
        List<Object> tokens = new ArrayList<>();
        while (in.hasRemaining()) {
            tokens.add(
                    switch (in.get()) {
                        case 'L' -> Long.valueOf(in.getLong());
                        case 'D' -> Double.valueOf(in.getDouble());
                        case 'B' -> new BigInteger(text(in));
                        default -> text(in);
                    });
        }
        return new SortEntry(words, tokens, place);
    }

    private static String text(ByteBuffer in) {
        byte[] text = new byte[in.getInt()];
        in.get(text);
        return new String(text, UTF_8);
    }
}
