package mpigrade.analysis.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.course.Condition;
import mpigrade.course.Expectation;
import mpigrade.course.FieldValue;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Scope;
import mpigrade.model.Finding;

/** Checks the values in one format's lines. Later expectations build on earlier ones, so only the first unmet is told. */
record Expectations(LineTable table, Scope scope) {

    /** Without {@code useOtherLines}, stops at what is computed from other lines, as it would only repeat their fault. */
    Optional<Finding> firstUnmet(boolean useOtherLines) {
        List<KeyedLines> rows = table.rows();
        for (Expectation expectation : table.rule().expectations()) {
            if (!useOtherLines && expectation.expression().reads(Origin.LINES)) {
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

    /** A line, and the row of all the lines with its key. */
    private record Placed(KeyedLines row, MatchedLine line) {
        Map<String, Object> values() {
            return row.values(line);
        }
    }

    /** Of each row, the first line that fails the test. Ranks may print different values, so each is tested. */
    private static List<Placed> failing(List<KeyedLines> rows, Predicate<Placed> test) {
        return rows.stream()
                .flatMap(row -> row.lines().stream()
                        .map(line -> new Placed(row, line))
                        .filter(test.negate())
                        .limit(1))
                .toList();
    }

    private Optional<Finding> check(FieldValue value, List<KeyedLines> rows) {
        List<Placed> wrong = failing(rows, each -> comparison(value, each).agrees());
        return wrong.stream().findFirst().map(first -> {
            String message = printer(first) + ", " + comparison(value, first).difference() + "." + others(wrong);
            return Finding.error("wrong_value", message)
                    .onRanks(ranks(wrong))
                    .about(value.field())
                    .comparing(
                            expectedLine(first.values(), first.line().match().printed()),
                            first.line().shown())
                    .withHint(value.hint());
        });
    }

    private Optional<Finding> check(Condition condition, List<KeyedLines> rows) {
        boolean eachLine =
                condition.holds().reads(Origin.KEY) || condition.holds().reads(Origin.FIELD);
        List<Placed> wrong = failing(
                eachLine ? rows : rows.stream().limit(1).toList(), each -> condition.holdsIn(scopeOf(each.values())));
        return wrong.stream().findFirst().map(first -> {
            String message = (eachLine ? printer(first) : "In the printed lines") + ", this does not hold: "
                    + Requirements.sentence(condition);
            String found = condition.foundIn(scopeOf(first.values()));
            return Finding.error("wrong_lines", message + others(wrong))
                    .onRanks(eachLine ? ranks(wrong) : List.of())
                    .about(condition.title())
                    .comparing(null, found == null && eachLine ? first.line().shown() : found)
                    .withHint(condition.hint());
        });
    }

    /**
     * A line of the row that contradicts the first. Two lines may differ in a field if each has the value expected of
     * it, or if no value is expected and no other line depends on it, as with each rank's own timing.
     */
    Optional<MatchedLine> dissent(KeyedLines row) {
        return row.lines().stream()
                .skip(1)
                .filter(other -> table.rule().format().fields().keySet().stream()
                        .anyMatch(field -> contradict(field, new Placed(row, row.first()), new Placed(row, other))))
                .findFirst();
    }

    private boolean contradict(String field, Placed one, Placed other) {
        List<FieldValue> values =
                fieldValues().filter(value -> value.field().equals(field)).toList();
        boolean mayDiffer = values.isEmpty() && !table.rule().sharedFields().contains(field);
        if (mayDiffer || Comparison.same(one.line().printed(field), other.line().printed(field))) {
            return false;
        }
        return values.isEmpty()
                || !values.stream()
                        .allMatch(value -> comparison(value, one).agrees()
                                && comparison(value, other).agrees());
    }

    /** The line as it should be for this key. A field that cannot be worked out keeps its braces. */
    String expectedLine(Map<String, Object> key) {
        return expectedLine(key, Map.of());
    }

    private String expectedLine(Map<String, Object> known, Map<String, Object> printed) {
        Map<String, Object> values = new HashMap<>(known);
        fieldValues()
                .filter(value -> !printed.isEmpty() || !value.expression().reads(Origin.LINES))
                .forEach(value -> {
                    Comparison comparison = Comparison.of(value, scopeOf(values), printed.get(value.field()));
                    if (comparison.expected() != null && !comparison.agrees()) {
                        values.put(value.field(), comparison.expected());
                    }
                });
        return MatchedLine.shorten(table.rule().format().render(values));
    }

    private Stream<FieldValue> fieldValues() {
        return table.rule().expectations().stream()
                .filter(FieldValue.class::isInstance)
                .map(FieldValue.class::cast);
    }

    private Comparison comparison(FieldValue value, Placed placed) {
        return Comparison.of(value, scopeOf(placed.values()), placed.line().printed(value.field()));
    }

    private Scope scopeOf(Map<String, Object> values) {
        return scope.with(values).define(table.rule().definitions());
    }

    private String printer(Placed placed) {
        return "In the " + table.describe(placed.row().key()) + ", printed by rank "
                + placed.line().rank();
    }

    private static String others(List<Placed> wrong) {
        int count = wrong.size() - 1;
        return count == 0
                ? ""
                : count == 1 ? " 1 more line has this fault." : " " + count + " more lines have this fault.";
    }

    private static List<Integer> ranks(List<Placed> wrong) {
        return wrong.stream()
                .flatMap(placed -> placed.row().ranks().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
