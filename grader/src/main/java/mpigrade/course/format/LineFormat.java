package mpigrade.course.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mpigrade.course.expression.ValueType;
import mpigrade.course.expression.Values;
import mpigrade.course.format.Tokens.Gap;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a printed line, such as "rank {rank} data: {data...}". Like a line, it is slots for numbers with gaps
 * around them.
 */
public record LineFormat(String text, List<Gap> gaps, List<Slot> slots) {
    private static final Pattern FIELD =
            Pattern.compile("\\{\\s*(\\w+)\\s*(\\.\\.\\.)?\\s*}(" + Tokens.IMAGINARY_UNIT + ")");

    /** A field, or else a number that the format itself holds. */
    public record Slot(@Nullable String field, boolean list, double literal) {
        @Override
        public String toString() {
            return field == null ? Values.show(literal) : "{" + field + (list ? "...}" : "}");
        }
    }

    /** An IllegalArgumentException says what is wrong with the text. */
    public static LineFormat parse(String text) {
        List<Gap> gaps = new ArrayList<>();
        List<Slot> slots = new ArrayList<>();
        int end = 0;
        for (Matcher field = FIELD.matcher(text); field.find(); end = field.end()) {
            addLiteral(text.substring(end, field.start()), gaps, slots);
            slots.add(new Slot(field.group(1), field.group(2) != null, 0));
        }
        addLiteral(text.substring(end), gaps, slots);
        LineFormat format = new LineFormat(text.strip(), List.copyOf(gaps), List.copyOf(slots));
        format.validate();
        return format;
    }

    private static void addLiteral(String literal, List<Gap> gaps, List<Slot> slots) {
        if (literal.matches("(?s).*(\\{\\s*[\\w}]|%\\d*\\.?\\d*l?[dfg]\\b).*")) {
            throw new IllegalArgumentException(
                    "Write a field as {name}, or as {name...} for a list, with no width or precision.");
        }
        Tokens tokens = Tokens.of(literal);
        gaps.addAll(tokens.gaps());
        tokens.numbers().forEach(number -> slots.add(new Slot(null, false, number)));
    }

    private void validate() {
        if (text.contains("\n") || (slots.isEmpty() && !hasWords())) {
            throw new IllegalArgumentException("A format is one line, with a word or a field in it.");
        }
        if (fields().size()
                < slots.stream().filter(slot -> slot.field() != null).count()) {
            throw new IllegalArgumentException("A field appears twice. Give each its own name.");
        }
        for (int i = 0; i + 1 < slots.size(); i++) {
            if (slots.get(i).list() && !gaps.get(i + 1).hasWords()) {
                throw new IllegalArgumentException(
                        "Nothing shows where " + slots.get(i) + " ends. Put a word after it, or put it last.");
            }
        }
    }

    /** In the order of the line. */
    public Map<String, ValueType> fields() {
        Map<String, ValueType> fields = new LinkedHashMap<>();
        for (Slot slot : slots) {
            if (slot.field() != null) {
                fields.put(slot.field(), slot.list() ? ValueType.NUMBERS : ValueType.NUMBER);
            }
        }
        return fields;
    }

    public boolean hasWords() {
        return gaps.stream().anyMatch(Gap::hasWords);
    }

    /** Whether the line has the format's letters in order. This rules out most other lines far sooner than reading them. */
    public boolean mayMatch(String line) {
        int at = 0;
        for (Gap gap : gaps) {
            for (int i = 0; i < gap.letters().length(); i++, at++) {
                while (at < line.length()
                        && Character.toLowerCase(line.charAt(at))
                                != gap.letters().charAt(i)) {
                    at++;
                }
            }
        }
        return at <= line.length();
    }

    /** The line with these values; a field that has none keeps its braces. */
    public String render(Map<String, Object> values) {
        return FIELD.matcher(text).replaceAll(field -> {
            Object value = values.get(field.group(1));
            return Matcher.quoteReplacement(value == null ? field.group() : render(value) + field.group(3));
        });
    }

    /** A list of pairs reads "(1,0) (2,0)". */
    private static String render(Object value) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .map(item ->
                            Values.show(item).replace(" ", "").replace('[', '(').replace(']', ')'))
                    .collect(Collectors.joining(" "));
        }
        return Values.show(value);
    }
}
