package mpigrade.analysis.output;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.expression.Values;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;

/** Writes the value of an expression as the output that a right program would give. */
final class ValueBytes {
    private ValueBytes() {}

    static Blob of(Object value, Matching matching) {
        if (matching.encoding().isBinary()) {
            List<Number> numbers = numbers(value).toList();
            ByteBuffer bytes = ByteBuffer.allocate(
                            numbers.size() * matching.encoding().width())
                    .order(matching.byteOrder());
            numbers.forEach(number -> put(bytes, number, matching.encoding()));
            return Blob.of(bytes.array());
        }
        return Blob.of(matching.encoding() == Encoding.PICTURE ? picture(value) : text(value));
    }

    /** A list of lists, or of texts, has a line for each. */
    private static String text(Object value) {
        return value instanceof List<?> list && list.stream().noneMatch(item -> item instanceof Number)
                ? list.stream().map(item -> line(item) + "\n").collect(Collectors.joining())
                : line(value);
    }

    private static String line(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(ValueBytes::line).collect(Collectors.joining(" "));
        }
        return value instanceof Double real && real != Math.rint(real) ? real.toString() : Values.show(value);
    }

    /** Rows of pixels, each a grey or [red, green, blue], as a PPM in text. */
    private static String picture(Object value) {
        if (!(value instanceof List<?> rows) || rows.isEmpty() || !(rows.get(0) instanceof List<?> first)) {
            throw new GraderException("For a picture, 'equals' must give a list of rows, each a list of pixels.");
        }
        boolean colour = !first.isEmpty() && first.get(0) instanceof List;
        return (colour ? "P3 " : "P2 ") + first.size() + " " + rows.size() + " 255\n" + line(value) + "\n";
    }

    private static Stream<Number> numbers(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().flatMap(ValueBytes::numbers);
        }
        if (value instanceof Number number) {
            return Stream.of(number);
        }
        throw new GraderException("For binary numbers, 'equals' must give numbers, but it gives " + value + ".");
    }

    private static void put(ByteBuffer bytes, Number number, Encoding encoding) {
        if (encoding == Encoding.FLOAT32) {
            bytes.putFloat(number.floatValue());
        } else if (encoding == Encoding.FLOAT64) {
            bytes.putDouble(number.doubleValue());
        } else {
            switch (encoding.width()) {
                case 1 -> bytes.put((byte) number.longValue());
                case 2 -> bytes.putShort((short) number.longValue());
                case 4 -> bytes.putInt((int) number.longValue());
                default -> bytes.putLong(number.longValue());
            }
        }
    }
}
