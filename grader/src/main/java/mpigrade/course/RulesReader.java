package mpigrade.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.expression.Declarations;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Facts;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.ValueType;

/** Reads and checks all the expressions of an exercise file. */
final class RulesReader {
    private RulesReader() {}

    static Rules read(Node root, Map<String, byte[]> dataFiles) {
        ExpressionReader known = new ExpressionReader(Facts.declare(Declarations.ofFunctions(dataFiles))
                .with("size", ValueType.NUMBER)
                .with("arguments", ValueType.listOf(ValueType.TEXT))
                .with("stdin", ValueType.TEXT));
        List<LineReader> readers =
                root.items("lines").stream().map(LineReader::of).toList();
        for (LineReader reader : readers) {
            known = reader.declare(known);
        }
        Map<String, Expression> definitions = new LinkedHashMap<>();
        ExpressionReader all = known.define(root, definitions);
        List<LineRule> lines = readers.stream().map(reader -> reader.read(all)).toList();
        List<Requirement> requirements = new ArrayList<>();
        for (Node item : root.items("requires")) {
            requirements.add(requirement(item, all.with(item, Requirement.RANK, ValueType.NUMBER, Origin.KEY)));
        }
        if (lines.isEmpty() && requirements.isEmpty()) {
            throw root.error("Any program would pass. Add 'lines' or 'requires'.");
        }
        Condition allowed = root.find("allows").map(node -> allowed(node, all)).orElse(null);
        return new Rules(allowed, definitions, lines, List.copyOf(requirements), FaultCosts.read(root));
    }

    private static Requirement requirement(Node node, ExpressionReader known) {
        node.allowOnly("title", "holds", "found", "hint", "cost");
        double cost = node.find("cost").map(Node::positiveNumber).orElse(1.0);
        if (cost > 1) {
            throw node.get("cost").error("A cost is a share of the points, at most 1. Write 0.2 for a fifth.");
        }
        return new Requirement(known.condition(node), cost);
    }

    private static Condition allowed(Node node, ExpressionReader known) {
        node.allowOnly("title", "holds");
        Condition allowed = known.condition(node);
        if (allowed.holds().observes()) {
            throw node.error("This is decided before the program runs, so it cannot use its lines or MPI calls.");
        }
        return allowed;
    }
}
