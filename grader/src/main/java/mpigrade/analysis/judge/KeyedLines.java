package mpigrade.analysis.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.course.LineRule;
import mpigrade.course.expression.Values;

/** The lines that count for one key: one from each rank that printed it, so at least one. */
record KeyedLines(Map<String, Object> key, List<MatchedLine> sightings) {

    MatchedLine first() {
        return sightings.get(0);
    }

    List<Integer> ranks() {
        return sightings.stream().map(MatchedLine::rank).toList();
    }

    /** What expressions see of the line. */
    Map<String, Object> values() {
        Map<String, Object> values = new HashMap<>(first().values());
        values.put(LineRule.PRINTED_BY, Values.numbers(ranks()));
        return values;
    }

    /** A line that says something other than the first. */
    Optional<MatchedLine> dissent() {
        return sightings.stream().skip(1).filter(other -> !agrees(other)).findFirst();
    }

    private boolean agrees(MatchedLine other) {
        return first().values().entrySet().stream()
                .allMatch(field -> Tolerance.USUAL.accepts(
                        field.getValue(), other.values().getOrDefault(field.getKey(), List.of())));
    }
}
