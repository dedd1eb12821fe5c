package mpigrade.analysis.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.course.Condition;
import mpigrade.course.Expectation;
import mpigrade.course.FieldValue;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Scope;
import mpigrade.model.Finding;

/** Checks the values in one format's lines. Later expectations build on earlier ones, so only the first unmet is told. */
record Expectations(LineTable table, Scope scope) {

    /** Unless the other lines are sound, what is computed from them would only repeat their fault. */
    Optional<Finding> firstUnmet(boolean otherLinesSound) {
        List<KeyedLines> rows = table.rows();
        for (Expectation expectation : table.rule().expectations()) {
            if (!otherLinesSound && expectation.expression().reads(Origin.LINES)) {
                break;
            }
            Optional<Finding> finding =
                    expectation instanceof FieldValue value ? check(value, rows) : check((Condition) expectation, rows);
            if (finding.isPresent()) {
                return finding;
            }
        }
        return Optional.empty();
    }

    private Optional<Finding> check(FieldValue value, List<KeyedLines> rows) {
        List<KeyedLines> wrong = rows.stream()
                .filter(row -> !comparison(value, row.values()).agrees())
                .toList();
        return wrong.stream().findFirst().map(row -> {
            String message =
                    printer(row) + ", " + comparison(value, row.values()).difference() + "." + others(wrong);
            return Finding.error("wrong_value", message)
                    .onRanks(ranks(wrong))
                    .about(value.field())
                    .comparing(expectedLine(row.values()), row.first().shown())
                    .withHint(value.hint());
        });
    }

    private Optional<Finding> check(Condition condition, List<KeyedLines> rows) {
        boolean eachLine =
                condition.holds().reads(Origin.KEY) || condition.holds().reads(Origin.FIELD);
        List<KeyedLines> wrong = rows.stream()
                .limit(eachLine ? rows.size() : 1)
                .filter(row -> !condition.holdsIn(scopeOf(row.values())))
                .toList();
        return wrong.stream().findFirst().map(row -> {
            String message = (eachLine ? printer(row) : "In the printed lines") + ", this does not hold: "
                    + Requirements.sentence(condition);
            String found = condition.foundIn(scopeOf(row.values()));
            return Finding.error("wrong_lines", message + others(wrong))
                    .onRanks(eachLine ? ranks(wrong) : List.of())
                    .about(condition.title())
                    .comparing(null, found == null && eachLine ? row.first().shown() : found)
                    .withHint(condition.hint());
        });
    }

    /** The line as it should be, given these of its values. A field that cannot be worked out keeps its braces. */
    String expectedLine(Map<String, Object> known) {
        Map<String, Object> values = new HashMap<>(known);
        boolean printed =
                known.keySet().containsAll(table.rule().format().fields().keySet());
        for (Expectation expectation : table.rule().expectations()) {
            if (expectation instanceof FieldValue value
                    && (printed || !value.expression().reads(Origin.LINES))) {
                Comparison comparison = comparison(value, values);
                if (comparison.expected() != null && !comparison.agrees()) {
                    values.put(value.field(), comparison.expected());
                }
            }
        }
        return MatchedLine.shorten(table.rule().format().render(values));
    }

    private Comparison comparison(FieldValue value, Map<String, Object> values) {
        return Comparison.of(value, scopeOf(values), values.get(value.field()));
    }

    private Scope scopeOf(Map<String, Object> values) {
        return scope.with(values).define(table.rule().definitions());
    }

    private String printer(KeyedLines row) {
        return "In the " + table.describe(row.key()) + ", printed by rank "
                + row.first().rank();
    }

    private static String others(List<KeyedLines> wrong) {
        int count = wrong.size() - 1;
        return count == 0
                ? ""
                : count == 1 ? " 1 more line has this fault." : " " + count + " more lines have this fault.";
    }

    private static List<Integer> ranks(List<KeyedLines> rows) {
        return rows.stream()
                .flatMap(row -> row.ranks().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
