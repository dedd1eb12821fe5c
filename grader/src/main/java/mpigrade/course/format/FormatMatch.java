package mpigrade.course.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A format found in a line.
 *
 * @param printed for each field a {@link Numeral}, a list of them, or a word
 * @param exact whether the line has no words or numbers around the format; for a format without words, whether it has
 *     the format's punctuation
 */
public record FormatMatch(Map<String, Object> printed, boolean exact) {

    /** The fields as expressions see them. */
    public Map<String, Object> values() {
        Map<String, Object> values = new HashMap<>();
        printed.forEach((field, value) -> values.put(field, valueOf(value)));
        return values;
    }

    public static Object valueOf(Object printed) {
        if (printed instanceof List<?> list) {
            return list.stream().map(FormatMatch::valueOf).toList();
        }
        return printed instanceof Numeral numeral ? numeral.value() : printed;
    }

    /** This match and that of the next part of the same line, as one. */
    FormatMatch and(FormatMatch next) {
        Map<String, Object> both = new HashMap<>(printed);
        both.putAll(next.printed);
        return new FormatMatch(both, exact && next.exact);
    }
}
