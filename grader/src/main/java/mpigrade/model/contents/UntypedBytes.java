package mpigrade.model.contents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.contents.Element.Kind;
import org.apache.commons.lang3.StringUtils;

/** Reads bytes of which MPI was not told the meaning: a pickle, text, packed numbers, or something encoded. */
final class UntypedBytes {
    private static final Element BYTE = Element.one(Kind.UNSIGNED, 1);
    private static final Element SHORT = Element.one(Kind.SIGNED, 2);

    /** How zlib, gzip, bzip2 and xz begin. */
    private static final Set<String> COMPRESSED = Set.of("7801", "785e", "789c", "78da", "1f8b", "425a", "fd37");

    private UntypedBytes() {}

    static void read(byte[] bytes, Kind declared, Reading reading) {
        Optional<Object> pickled = PickleParser.parse(bytes);
        if (pickled.isPresent()) {
            new PickledValues(reading).read(pickled.get());
            return;
        }
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        // What follows the end of a C string is left over from earlier.
        String text = StringUtils.substringBefore(new String(bytes, UTF_8), "\0");
        boolean integers = declared == Kind.SIGNED || declared == Kind.UNSIGNED;
        boolean plain = (looksLikeNumbers(bytes) && !isCompressed(bytes)) || (integers && bytes.length <= 2);
        if (declared == Kind.CHARACTER
                ? Text.isPrintable(text) && !text.isEmpty()
                : looksLikeText(text, bytes.length)) {
            Text.read(text, () -> everyWay(bytes), reading);
            return;
        }
        List<Number> values = integers
                ? TypedValues.every(Element.one(declared, 1), data, 0)
                : plain ? likeliestNumbers(data) : List.of();
        reading.add(values, TypedValues.every(BYTE, data, 0), () -> everyWay(bytes));
        reading.showAll(values);
        if (!plain) {
            reading.addEncoded(bytes);
            reading.show(integers ? "" : "<" + bytes.length + " bytes>");
        }
    }

    /** The int 65 also starts like the text "A", and enciphered bytes can be printable. */
    private static boolean looksLikeText(String start, int bytes) {
        return Text.isPrintable(start)
                && (start.length() > 2 || start.length() == bytes)
                && (StringUtils.containsAny(start, " 0123456789") || StringUtils.isAllLowerCase(start.substring(1)));
    }

    /** The headers of these formats have so many zeros that a short stream could pass for numbers. */
    private static boolean isCompressed(byte[] bytes) {
        return bytes.length > 8 && COMPRESSED.contains(HexFormat.of().formatHex(bytes, 0, 2));
    }

    /**
     * Most bytes of everyday numbers are tiny, or nearly all ones. A buffer that is filled with one value hides nothing,
     * and neither does the unused end of one.
     */
    private static boolean looksLikeNumbers(byte[] bytes) {
        int used = bytes.length;
        while (used > 3
                && bytes[used - 4] == bytes[used - 1]
                && bytes[used - 3] == bytes[used - 1]
                && bytes[used - 2] == bytes[used - 1]) {
            used--;
        }
        long everyday = IntStream.range(0, used)
                .filter(i -> bytes[i] >= -2 && bytes[i] < 16)
                .count();
        return 2 * everyday >= used || (used == 3 && bytes[0] == bytes[1] && bytes[1] == bytes[2]);
    }

    /** The first type under which all the values are of an everyday size. */
    private static List<Number> likeliestNumbers(ByteBuffer data) {
        return TypedValues.COMMON.stream()
                .filter(element -> data.limit() % element.bytes() == 0)
                .map(element -> TypedValues.every(element, data, 0))
                .filter(values -> values.stream().allMatch(UntypedBytes::isEveryday))
                .findFirst()
                .or(() -> intsAndFloats(data))
                .orElseGet(() -> TypedValues.every(BYTE, data, 0));
    }

    /** As in a record of both. */
    private static Optional<List<Number>> intsAndFloats(ByteBuffer data) {
        List<Number> values = new ArrayList<>();
        for (int at = 0; at + 4 <= data.limit(); at += 4) {
            values.add(isEveryday(data.getInt(at)) ? (Number) (long) data.getInt(at) : (Number) data.getFloat(at));
        }
        return Optional.of(values)
                .filter(all -> data.limit() % 4 == 0 && all.stream().allMatch(UntypedBytes::isEveryday));
    }

    private static boolean isEveryday(Number number) {
        double size = Math.abs(number.doubleValue());
        // Two floats read as one double have a longer fraction than a float can hold.
        return size == 0 || (size > 1e-6 && size < 1e7 && size == (float) size);
    }

    /** Every type, at every offset and in both byte orders; and the numbers written out in it. */
    private static List<List<Number>> everyWay(byte[] bytes) {
        List<List<Number>> ways = new ArrayList<>(List.of(Text.numbersIn(new String(bytes, ISO_8859_1))));
        // Wide characters have zeros between them.
        ways.add(Text.numbersIn(new String(bytes, ISO_8859_1).replaceAll("(?<=[^\\x00])\\x00{1,3}", "")));
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            ByteBuffer data = ByteBuffer.wrap(bytes).order(order);
            Stream.concat(TypedValues.COMMON.stream(), Stream.of(SHORT, BYTE))
                    .forEach(element -> IntStream.range(0, element.bytes())
                            .forEach(offset -> ways.add(TypedValues.every(element, data, offset))));
        }
        return ways;
    }
}
