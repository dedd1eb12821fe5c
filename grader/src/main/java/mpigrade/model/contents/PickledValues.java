package mpigrade.model.contents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import mpigrade.model.contents.Element.Kind;
import mpigrade.model.contents.PickledObject.Name;

/** Finds the values in a parsed pickle, also those in numpy's arrays and scalars, and writes it much as Python would. */
final class PickledValues {
    private static final int LONGEST_RANGE = 4096;
    private static final Map<String, String> BRACKETS = Map.of("list", "[]", "tuple", "()", "dict", "{}", "set", "{}");

    /** By numpy's name for it. A complex number is two reals. */
    private static final Map<String, Element> DTYPES = Map.ofEntries(
            Map.entry("i2", Element.one(Kind.SIGNED, 2)),
            Map.entry("i4", Element.one(Kind.SIGNED, 4)),
            Map.entry("i8", Element.one(Kind.SIGNED, 8)),
            Map.entry("u2", Element.one(Kind.UNSIGNED, 2)),
            Map.entry("u4", Element.one(Kind.UNSIGNED, 4)),
            Map.entry("u8", Element.one(Kind.UNSIGNED, 8)),
            Map.entry("f2", Element.one(Kind.REAL, 2)),
            Map.entry("f4", Element.one(Kind.REAL, 4)),
            Map.entry("f8", Element.one(Kind.REAL, 8)),
            Map.entry("f16", Element.one(Kind.REAL, 16)),
            Map.entry("c8", Element.one(Kind.REAL, 4)),
            Map.entry("c16", Element.one(Kind.REAL, 8)));

    private final Reading reading;

    PickledValues(Reading reading) {
        this.reading = reading;
    }

    void read(Object value) {
        reading.nested(
                value instanceof byte[] bytes ? bytes.length : value instanceof String text ? text.length() : 1, () -> {
                    if (value instanceof Number number) {
                        add(List.of(number));
                    } else if (value instanceof Boolean truth) {
                        reading.add(List.of(truth ? 1L : 0L));
                        reading.show(truth ? "True" : "False");
                    } else if (value instanceof String text) {
                        Text.read(text, List::of, reading);
                    } else if (value instanceof byte[] bytes) {
                        TypedValues.read(bytes, List.of(), reading);
                    } else if (value instanceof Name name) {
                        reading.show(name.text());
                    } else {
                        readObject((PickledObject) value);
                    }
                });
    }

    private void add(List<Number> numbers) {
        reading.add(numbers);
        reading.showAll(numbers);
    }

    private void readObject(PickledObject object) {
        List<Object> items = object.items;
        switch (object.maker) {
            case "scalar" -> readArray(items, "", "");
            case "_frombuffer" -> readArray(items, "[", "]");
            case "_reconstruct" -> {
                // The last item is the array's state: a version, the shape, the dtype, the order and the data.
                boolean hasState = !items.isEmpty() && items.get(items.size() - 1) instanceof PickledObject;
                readArray(hasState ? ((PickledObject) items.get(items.size() - 1)).items : List.of(), "[", "]");
            }
            case "encode" ->
                read(items.isEmpty() ? "" : String.valueOf(items.get(0)).getBytes(ISO_8859_1)); // bytes, in protocol 2
            case "dtype" -> reading.show("dtype");
            case "range", "xrange" -> readRange(items);
            default -> readItems(object);
        }
    }

    private void readItems(PickledObject object) {
        String brackets = BRACKETS.get(object.maker);
        reading.show(brackets == null ? object.maker + "(" : brackets.substring(0, 1));
        for (int i = 0; i < object.items.size() && !reading.isFull(); i++) {
            reading.show(i == 0 ? "" : object.maker.equals("dict") && i % 2 == 1 ? ": " : ", ");
            read(object.items.get(i));
        }
        reading.show(brackets == null ? ")" : brackets.substring(1));
    }

    private void readArray(List<Object> parts, String opening, String closing) {
        Optional<PickledObject> dtype = madeBy("dtype", parts).filter(type -> !type.items.isEmpty());
        Optional<Element> element = dtype.map(type -> DTYPES.get(String.valueOf(type.items.get(0))));
        boolean bigEndian = dtype.flatMap(type -> madeBy("tuple", type.items))
                .filter(state -> state.items.contains(">"))
                .isPresent();
        reading.show(opening);
        for (Object part : parts) {
            if (part instanceof byte[] bytes && element.isPresent()) {
                ByteBuffer data =
                        ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
                reading.nested(bytes.length, () -> add(TypedValues.every(element.get(), data, 0)));
            } else if (part instanceof byte[]
                    || (part instanceof PickledObject data
                            && List.of("list", "encode").contains(data.maker))) {
                // Records and strings; an array of objects; and bytes as protocol 2 writes them.
                read(part);
            }
        }
        reading.show(closing);
    }

    private static Optional<PickledObject> madeBy(String maker, List<Object> items) {
        return items.stream()
                .filter(item -> item instanceof PickledObject object && object.maker.equals(maker))
                .map(PickledObject.class::cast)
                .findFirst();
    }

    private void readRange(List<Object> items) {
        if (items.size() == 3
                && items.get(0) instanceof Long start
                && items.get(1) instanceof Long stop
                && items.get(2) instanceof Long step) {
            List<Number> values = LongStream.iterate(start, at -> step > 0 ? at < stop : at > stop, at -> at + step)
                    .limit(LONGEST_RANGE)
                    .<Number>mapToObj(at -> at)
                    .toList();
            reading.show("[");
            reading.nested(values.size(), () -> add(values));
            reading.show("]");
        }
    }
}
