package mpigrade.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.course.expression.Declarations;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Facts;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.TimingFacts;
import mpigrade.course.expression.ValueType;
import mpigrade.course.output.OutputCheck;

/** Reads and checks all the expressions of an exercise file. */
final class RulesReader {
    private RulesReader() {}

    static Rules read(Node root, GradingFolder grading) {
        ExpressionReader known = new ExpressionReader(TimingFacts.declare(Facts.declare(Declarations.ofFunctions()))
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
        List<Requirement> requirements = new ArrayList<>();
        for (Node item : root.items("requires")) {
            requirements.add(requirement(item, all.with(item, Requirement.RANK, ValueType.NUMBER, Origin.KEY)));
        }
        List<OutputCheck> outputs = OutputReader.read(root, all, grading);
        List<LineRule> lines = LineReader.readAll(readers, root, all);
        List<Prohibition> prohibitions = Prohibition.read(root);
        PartPoints.requireWhole(
                root,
                Stream.concat(root.items("lines").stream(), OutputReader.items(root).stream())
                        .toList());
        if (lines.isEmpty() && outputs.isEmpty() && requirements.isEmpty() && prohibitions.isEmpty()) {
            throw root.error("Any program would pass. Add 'lines', 'outputs' or 'requires'.");
        }
        Condition allowed = root.find("allows").map(node -> allowed(node, all)).orElse(null);
        return new Rules(
                allowed, definitions, lines, outputs, prohibitions, List.copyOf(requirements), FaultCosts.read(root));
    }

    private static Requirement requirement(Node node, ExpressionReader known) {
        node.allowOnly("title", "holds", "found", "hint", "cost");
        return new Requirement(known.condition(node), Requirement.costOf(node));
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
