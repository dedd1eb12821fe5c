package mpigrade.course;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mpigrade.course.expression.Declarations;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.ValueType;
import mpigrade.course.format.LineFormat;
import mpigrade.course.format.LineMatcher;
import mpigrade.util.Suggestions;

/** Reads one item of "lines", in steps, since its expressions may mention any named line. */
record LineReader(Node node, LineFormat format) {

    /** An item's expressions, checked. */
    private record Checked(
            Map<String, Expression> oneFor, Map<String, Expression> definitions, List<Expectation> expectations) {}

    static LineReader of(Node node) {
        node.allowOnly("name", "format", "punctuation", "oneFor", "let", "expect", PartPoints.KEY, "hint");
        try {
            LineFormat format = LineFormat.parse(node.get("format").text());
            boolean strict = node.find("punctuation")
                    .map(choice -> choice.choice("choice", List.of(true, false), exact -> exact ? "exact" : "ignored"))
                    .orElse(format.strict());
            return new LineReader(node, format.withStrictness(strict));
        } catch (IllegalArgumentException e) {
            throw node.get("format").error(String.valueOf(e.getMessage()));
        }
    }

    ExpressionReader declare(ExpressionReader known) {
        return node.find("name")
                .map(name -> known.with(name, name.text(), ValueType.listOf(typeOfLine(name)), Origin.LINES))
                .orElse(known);
    }

    private ValueType typeOfLine(Node name) {
        Map<String, ValueType> properties = new LinkedHashMap<>(format.fields());
        properties.put(LineRule.PRINTED_BY, ValueType.NUMBERS);
        return ValueType.recordOf("line of " + name.text(), properties);
    }

    /** Comes after the file's other expressions have been read, since a field that none of them uses may be anything. */
    static List<LineRule> readAll(List<LineReader> readers, Node root, ExpressionReader known) {
        List<Checked> checked =
                readers.stream().map(reader -> reader.check(known)).toList();
        return IntStream.range(0, readers.size())
                .mapToObj(i -> readers.get(i).rule(checked.get(i), root, known.names()))
                .toList();
    }

    private LineRule rule(Checked checked, Node root, Declarations names) {
        Set<String> shared = format.fields().keySet().stream()
                .filter(field -> node.find("name")
                        .filter(name -> names.isMentioned(typeOfLine(name), field))
                        .isPresent())
                .collect(Collectors.toSet());
        Set<String> used = new HashSet<>(shared);
        used.addAll(checked.oneFor().keySet());
        node.items("expect").forEach(item -> item.find("field").ifPresent(field -> used.add(field.text())));
        format.fields().keySet().stream().filter(names::isMentioned).forEach(used::add);
        return new LineRule(
                node.where(),
                node.find("name").map(Node::text).orElse(null),
                format,
                new LineMatcher(format, used),
                checked.oneFor(),
                checked.definitions(),
                checked.expectations(),
                shared,
                PartPoints.share(node, root),
                ExpressionReader.hint(node));
    }

    private Checked check(ExpressionReader outside) {
        ExpressionReader known = outside;
        Map<String, Expression> oneFor = new LinkedHashMap<>();
        for (Map.Entry<String, Node> key :
                ExpressionReader.entries(node, "oneFor").entrySet()) {
            oneFor.put(key.getKey(), keyValues(key.getKey(), key.getValue(), known));
            known = known.with(key.getValue(), key.getKey(), typeOf(key.getValue(), key.getKey()), Origin.KEY);
        }
        for (Map.Entry<String, ValueType> field : format.fields().entrySet()) {
            if (!oneFor.containsKey(field.getKey())) {
                known = known.with(node.get("format"), field.getKey(), field.getValue(), Origin.FIELD);
            }
        }
        Map<String, Expression> definitions = new LinkedHashMap<>();
        ExpressionReader inside = known.with(node, LineRule.PRINTED_BY, ValueType.NUMBERS, Origin.FIELD)
                .define(node, definitions);
        List<Expectation> expectations = node.items("expect").stream()
                .map(item -> expectation(item, inside))
                .toList();
        return new Checked(oneFor, definitions, expectations);
    }

    private Expression keyValues(String field, Node values, ExpressionReader known) {
        ValueType type = typeOf(values, field);
        if (type.equals(ValueType.NUMBERS)) {
            throw values.error("A list cannot tell lines apart. Use a field that is one number or word.");
        }
        Expression expression = known.expression(values);
        if (!expression.gives(ValueType.listOf(type))) {
            throw values.error("A list of " + type + " is needed here, but the expression gives a " + expression.type()
                    + "." + wordAdvice(field, expression));
        }
        if (expression.observes()) {
            throw values.error(
                    "Which lines there are is decided before the program runs, so this cannot use its lines or MPI calls.");
        }
        return expression;
    }

    private Expectation expectation(Node item, ExpressionReader known) {
        item.allowOnly("field", "equals", "within", "title", "holds", "found", "hint");
        Expectation expectation;
        if (item.find("holds").or(() -> item.find("title")).isPresent()) {
            item.allowOnly("title", "holds", "found", "hint");
            expectation = known.condition(item);
        } else {
            item.allowOnly("field", "equals", "within", "hint");
            expectation = fieldValue(item, known);
        }
        if (expectation.expression().reads(Origin.CALLS)) {
            throw item.error("A line is judged without the MPI calls. Move this to 'requires'.");
        }
        return expectation;
    }

    private FieldValue fieldValue(Node item, ExpressionReader known) {
        String field = item.get("field").text();
        ValueType type = typeOf(item.get("field"), field);
        Expression value = known.expression(item.get("equals"));
        boolean pairs = type.equals(ValueType.NUMBERS) && value.gives(ValueType.listOf(ValueType.NUMBERS));
        if (!value.gives(type) && !pairs) {
            throw item.get("equals")
                    .error("The field '" + field + "' is a " + (format.isWord(field) ? "word" : type)
                            + ", but the expression gives a " + value.type() + "." + wordAdvice(field, value));
        }
        if (format.isWord(field) && item.find("within").isPresent()) {
            throw item.get("within").error("A word is right or wrong. Remove 'within'.");
        }
        Expression within = item.find("within")
                .map(distance -> known.expression(distance, ValueType.NUMBER))
                .orElse(null);
        return new FieldValue(field, value, within, ExpressionReader.hint(item));
    }

    private String wordAdvice(String field, Expression expression) {
        boolean text = expression.gives(ValueType.TEXT) || expression.gives(ValueType.listOf(ValueType.TEXT));
        return text && !format.isWord(field) ? " For a word, write {" + field + ":word} in the format." : "";
    }

    /** Refuses a field that the format lacks. */
    private ValueType typeOf(Node at, String field) {
        ValueType type = format.fields().get(field);
        if (type == null) {
            throw at.error("The format has no field '" + field + "'. "
                    + Suggestions.advice(field, format.fields().keySet()));
        }
        return type;
    }
}
