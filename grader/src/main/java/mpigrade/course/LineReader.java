package mpigrade.course;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.ValueType;
import mpigrade.course.format.LineFormat;
import mpigrade.util.Suggestions;

/** Reads one item of "lines", in two steps, since its expressions may mention any named line. */
record LineReader(Node node, LineFormat format) {

    static LineReader of(Node node) {
        node.allowOnly("name", "format", "oneFor", "let", "expect", "hint");
        try {
            return new LineReader(
                    node, LineFormat.parse(node.get("format").text().strip()));
        } catch (IllegalArgumentException e) {
            throw node.get("format").error(String.valueOf(e.getMessage()));
        }
    }

    ExpressionReader declare(ExpressionReader known) {
        Map<String, ValueType> properties = new LinkedHashMap<>(format.fields());
        properties.put(LineRule.PRINTED_BY, ValueType.NUMBERS);
        return node.find("name")
                .map(name -> known.with(
                        name,
                        name.text(),
                        ValueType.listOf(ValueType.recordOf("line of " + name.text(), properties)),
                        Origin.LINES))
                .orElse(known);
    }

    LineRule read(ExpressionReader outside) {
        ExpressionReader known = outside;
        Map<String, Expression> oneFor = new LinkedHashMap<>();
        for (Map.Entry<String, Node> key :
                ExpressionReader.entries(node, "oneFor").entrySet()) {
            oneFor.put(key.getKey(), keyValues(key.getKey(), key.getValue(), known));
            known = known.with(key.getValue(), key.getKey(), ValueType.NUMBER, Origin.KEY);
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
        String name = node.find("name").map(Node::text).orElse(null);
        return new LineRule(node.where(), name, format, oneFor, definitions, expectations, ExpressionReader.hint(node));
    }

    private Expression keyValues(String field, Node values, ExpressionReader known) {
        if (isList(values, field)) {
            throw values.error("A list cannot tell lines apart. Use a field that is one number.");
        }
        Expression expression = known.expression(values, ValueType.NUMBERS);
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
        boolean list = isList(item.get("field"), field);
        Expression value = known.expression(item.get("equals"));
        if (!(list
                ? value.gives(ValueType.NUMBERS) || value.gives(ValueType.listOf(ValueType.NUMBERS))
                : value.gives(ValueType.NUMBER))) {
            throw item.get("equals")
                    .error("The field '" + field + "' is a " + format.fields().get(field)
                            + ", but the expression gives a " + value.type() + ".");
        }
        Expression within = item.find("within")
                .map(distance -> known.expression(distance, ValueType.NUMBER))
                .orElse(null);
        return new FieldValue(field, value, within, ExpressionReader.hint(item));
    }

    /** Refuses a field that the format lacks. */
    private boolean isList(Node at, String field) {
        ValueType type = format.fields().get(field);
        if (type == null) {
            throw at.error("The format has no field '" + field + "'. "
                    + Suggestions.advice(field, format.fields().keySet()));
        }
        return type.equals(ValueType.NUMBERS);
    }
}
