package mpigrade.model.contents;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mpigrade.model.contents.Element.Kind;

/** Reads bytes as their datatype says. */
final class TypedValues {
    /** A program that names the wrong one of these still moves its values, if both sides make the same mistake. */
    static final List<Element> COMMON = List.of(
            Element.one(Kind.SIGNED, 8),
            Element.one(Kind.SIGNED, 4),
            Element.one(Kind.REAL, 8),
            Element.one(Kind.REAL, 4));

    private TypedValues() {}

    static void read(byte[] bytes, List<Element> layout, Reading reading) {
        if (layout.stream().allMatch(element -> element.bytes() == 1)) {
            readSingleBytes(bytes, layout, reading);
            return;
        }
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        boolean onlyKind = layout.stream().allMatch(layout.get(0)::equals);
        for (int at = 0, next = 0; at < bytes.length; next++) {
            Element element = layout.get(next % layout.size());
            long wanted = onlyKind ? bytes.length : element.bytes() * Math.min(element.count(), bytes.length);
            int length = (int) Math.min(Math.max(1, wanted), bytes.length - at);
            reading.show(at == 0 ? "" : ", ");
            if (element.bytes() == 1) {
                readSingleBytes(Arrays.copyOfRange(bytes, at, at + length), List.of(element), reading);
            } else {
                readNumbers(data.slice(at, length).order(data.order()), element, reading);
            }
            at += length;
        }
    }

    /** Arrays of 8-bit integers also serve as plain bytes, in numpy and in Java. */
    private static void readSingleBytes(byte[] bytes, List<Element> layout, Reading reading) {
        Kind kind = layout.isEmpty() ? Kind.RAW : layout.get(0).kind();
        if (bytes.length > 0) {
            UntypedBytes.read(bytes, kind, reading);
        }
    }

    private static void readNumbers(ByteBuffer data, Element element, Reading reading) {
        List<Number> values = every(element, data, 0);
        reading.add(values, values, () -> otherWays(data, element, values));
        reading.showAll(values);
    }

    private static List<List<Number>> otherWays(ByteBuffer data, Element element, List<Number> values) {
        List<List<Number>> otherWays = new ArrayList<>();
        COMMON.forEach(other -> otherWays.add(every(other, data, 0)));
        if (element.kind() != Kind.REAL) {
            // Java's chars and C's wide characters travel as integers.
            StringBuilder text = new StringBuilder();
            values.forEach(
                    code -> text.append(code.longValue() == (code.longValue() & 127) ? (char) code.intValue() : ' '));
            otherWays.add(Text.numbersIn(text.toString()));
        }
        return otherWays;
    }

    /** As many values of one kind as fit after the offset. */
    static List<Number> every(Element element, ByteBuffer data, int offset) {
        List<Number> values = new ArrayList<>();
        for (int at = offset; at + element.bytes() <= data.limit(); at += element.bytes()) {
            values.add(element.read(data, at));
        }
        return values;
    }
}
