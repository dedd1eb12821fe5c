package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mpigrade.model.run.Activity;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A datatype as a sequence of basic values: {@code pattern}, {@code repeats} times. Where they lie in memory does not
 * matter to MPI's matching, and is not kept.
 *
 * @param pattern empty when it is unknown, or too long to be worth comparing
 * @param madeBy null for a predefined type
 */
public record TypeSignature(
        Activity.Datatype summary,
        List<Stretch> pattern,
        long repeats,
        @Nullable Call madeBy) {
    private static final int LONGEST_PATTERN = 1000;

    /** Neighbouring values of one basic type. Types of one family and size, such as long and int64_t, are alike. */
    record Stretch(String name, String family, long bytes, long count) {
        boolean isLike(Stretch other) {
            return family.equals(other.family) && bytes == other.bytes;
        }

        Stretch times(long factor) {
            return new Stretch(name, family, bytes, count * factor);
        }

        String elementClass() {
            return switch (family) {
                case "unsigned" -> "int";
                case "real" -> bytes == 4 ? "float" : bytes == 8 ? "double" : "long_double";
                default -> family;
            };
        }
    }

    /** One that the probe did not see being made. */
    static final TypeSignature UNKNOWN = new TypeSignature(
            new Activity.Datatype("predefined", "an unknown type", Map.of("other", 1L), 0), List.of(), 1, null);

    static TypeSignature predefined(CallTable.Predefined row, long bytes) {
        List<Stretch> pattern = new ArrayList<>();
        Map<String, Long> elements = new TreeMap<>();
        for (String part : row.parts()) {
            String size = StringUtils.substringAfter(part, ":");
            long each = size.isEmpty() ? bytes / row.parts().size() : Long.parseLong(size);
            Stretch stretch = new Stretch(row.name(), StringUtils.substringBefore(part, ":"), each, 1);
            pattern.add(stretch);
            elements.merge(stretch.elementClass(), 1L, Long::sum);
        }
        return new TypeSignature(new Activity.Datatype("predefined", row.name(), elements, bytes), pattern, 1, null);
    }

    /** By any constructor that has one old type; the sizes tell how many of that it holds. */
    static TypeSignature repeating(TypeSignature old, long bytes, Call call) {
        String constructor = call.routine().name().replaceAll("Type_(create_)?h?|_block", "");
        if (constructor.equals("dup") || constructor.equals("resized")) {
            return new TypeSignature(old.summary, old.pattern, old.repeats, call);
        }
        long count = old.bytes() == 0 ? 0 : bytes / old.bytes();
        Map<String, Long> elements = new TreeMap<>();
        old.addElements(elements, Math.max(count, old.bytes() == 0 ? 1 : 0));
        String name = constructor + "(" + count + " x " + old.shortName() + ")";
        return new TypeSignature(
                new Activity.Datatype(constructor, name, elements, bytes), old.pattern, old.repeats * count, call);
    }

    static TypeSignature struct(List<TypeSignature> fields, long[] blocks, long bytes, Call call) {
        List<Stretch> pattern = new ArrayList<>();
        Map<String, Long> elements = new TreeMap<>();
        List<String> names = new ArrayList<>();
        boolean known = true;
        for (int i = 0; i < fields.size(); i++) {
            TypeSignature field = fields.get(i);
            long times = blocks[i] * field.repeats;
            field.addElements(elements, blocks[i]);
            names.add((blocks[i] == 1 ? "" : blocks[i] + " x ") + field.shortName());
            if (blocks[i] == 0 || (field.bytes() == 0 && !field.equals(UNKNOWN))) {
                continue;
            }
            if (field.pattern.size() == 1) {
                pattern.add(field.pattern.get(0).times(times));
            } else if (field.pattern.isEmpty() || pattern.size() + times * field.pattern.size() > LONGEST_PATTERN) {
                known = false;
            } else {
                for (long copy = 0; copy < times; copy++) {
                    pattern.addAll(field.pattern);
                }
            }
        }
        String name =
                names.stream().limit(8).collect(Collectors.joining(", ", "struct(", names.size() > 8 ? ", ...)" : ")"));
        return new TypeSignature(
                new Activity.Datatype("struct", name, elements, bytes), known ? pattern : List.of(), 1, call);
    }

    private void addElements(Map<String, Long> elements, long times) {
        if (times > 0) {
            summary.elements().forEach((name, count) -> elements.merge(name, count * times, Long::sum));
        }
    }

    private String shortName() {
        return StringUtils.abbreviate(summary.name(), 60);
    }

    /** Its values take more bytes than lie between the first and the last, so some must share a place. */
    public boolean overlapsItself() {
        return madeBy != null && bytes() > 0 && bytes() > madeBy.values("new")[2];
    }

    boolean isKnown() {
        return !summary.name().equals(UNKNOWN.summary.name());
    }

    boolean isSameBasicTypeAs(TypeSignature other) {
        return madeBy == null && other.madeBy == null && summary.name().equals(other.summary.name());
    }

    public long bytes() {
        return summary.bytes();
    }
}
