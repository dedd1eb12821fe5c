package mpigrade.course.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.expression.ValueType;
import mpigrade.course.expression.Values;
import mpigrade.course.format.Tokens.Gap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a printed line, such as "rank {rank} data: {data...}". Like a line, it is slots with gaps around them.
 *
 * @param strict whether a line must have the format's punctuation, and nothing around it
 */
public record LineFormat(String text, List<Gap> gaps, List<Slot> slots, boolean strict) {
    private static final Pattern FIELD =
            Pattern.compile("\\{\\s*(\\w+)\\s*(\\.\\.\\.|:\\s*word|:\\s*number)?\\s*}(" + Tokens.IMAGINARY_UNIT + ")");

    /** What a slot holds, with how a format says so after the field's name. */
    enum Content {
        UNSTATED(""),
        NUMBER(":number"),
        WORD(":word"),
        LIST("...");

        private final String suffix;

        Content(String suffix) {
            this.suffix = suffix;
        }

        static Content of(@Nullable String suffix) {
            return Stream.of(values())
                    .filter(content -> content.suffix.equals(StringUtils.deleteWhitespace(suffix)))
                    .findFirst()
                    .orElse(UNSTATED);
        }
    }

    /** A field, or else a number that the format itself holds. */
    record Slot(@Nullable String field, Content content, Number literal) {
        boolean list() {
            return content == Content.LIST;
        }

        @Override
        public String toString() {
            return field == null ? Values.show(literal) : "{" + field + (list() ? "...}" : "}");
        }
    }

    /** An IllegalArgumentException says what is wrong with the text. */
    public static LineFormat parse(String text) {
        LineFormat read = read(text.strip(), false);
        LineFormat format = read.withStrictness(Punctuation.carriesMeaning(read.text, read.gaps, read.slots));
        format.validate();
        return format;
    }

    public LineFormat withStrictness(boolean newStrict) {
        return new LineFormat(text, gaps, slots, newStrict);
    }

    private static LineFormat read(String text, boolean strict) {
        List<Gap> gaps = new ArrayList<>();
        List<Slot> slots = new ArrayList<>();
        int end = 0;
        for (Matcher field = FIELD.matcher(text); field.find(); end = field.end()) {
            addLiteral(text.substring(end, field.start()), gaps, slots);
            slots.add(new Slot(field.group(1), Content.of(field.group(2)), 0.0));
        }
        addLiteral(text.substring(end), gaps, slots);
        return new LineFormat(text, List.copyOf(gaps), List.copyOf(slots), strict);
    }

    /** What comes before, between and after these fields. */
    List<LineFormat> splitAt(List<String> fields) {
        List<LineFormat> parts = new ArrayList<>();
        int end = 0;
        for (Matcher field = FIELD.matcher(text); field.find(); ) {
            if (fields.contains(field.group(1))) {
                parts.add(read(text.substring(end, field.start()), strict));
                end = field.end();
            }
        }
        parts.add(read(text.substring(end), strict));
        return parts;
    }

    private static void addLiteral(String literal, List<Gap> gaps, List<Slot> slots) {
        if (literal.matches("(?s).*(\\{\\s*[\\w}]|%\\d*\\.?\\d*l?[dfg]\\b).*")) {
            throw new IllegalArgumentException(
                    "Write a field as {name}, as {name...} for a list of numbers or as {name:word}, with no width or precision.");
        }
        Tokens tokens = Tokens.of(literal);
        gaps.addAll(tokens.gaps());
        tokens.numbers().forEach(number -> slots.add(new Slot(null, Content.NUMBER, number.value())));
    }

    private void validate() {
        if (text.contains("\n") || (slots.isEmpty() && !hasWords() && !strict)) {
            throw new IllegalArgumentException("A format is one line, with a word or a field in it.");
        }
        if (fields().size()
                < slots.stream().filter(slot -> slot.field() != null).count()) {
            throw new IllegalArgumentException("A field appears twice. Give each its own name.");
        }
        if (slots.stream().anyMatch(slot -> slot.content() == Content.WORD && touchesText(slot))) {
            throw new IllegalArgumentException(
                    "Nothing shows where a word starts or ends. Put a space or a mark beside it.");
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
                fields.put(
                        slot.field(),
                        switch (slot.content()) {
                            case LIST -> ValueType.NUMBERS;
                            case WORD -> ValueType.TEXT;
                            case NUMBER, UNSTATED -> ValueType.NUMBER;
                        });
            }
        }
        return fields;
    }

    /** The fields that could be words, though the format does not say so. */
    List<String> untypedFields() {
        return slots.stream()
                .filter(slot -> slot.content() == Content.UNSTATED && !touchesText(slot))
                .map(slot -> Objects.requireNonNull(slot.field()))
                .toList();
    }

    private boolean touchesText(Slot slot) {
        List<LineFormat> around = splitAt(List.of(Objects.requireNonNull(slot.field())));
        return around.get(0).text().matches(".*[\\p{L}\\d}]")
                || around.get(1).text().matches("[\\p{L}\\d{].*");
    }

    public boolean isWord(String field) {
        return slots.stream().anyMatch(slot -> field.equals(slot.field()) && slot.content() == Content.WORD);
    }

    boolean hasWordFields() {
        return slots.stream().anyMatch(slot -> slot.content() == Content.WORD);
    }

    /** Without words to go by, a format could be found in any row of numbers. */
    boolean allowsTextAround() {
        return !strict && hasWords();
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
