package mpigrade.analysis.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.LineRule;
import mpigrade.course.expression.Values;

/** The lines that count for one key: one from each rank that printed it, so at least one. */
record KeyedLines(Map<String, Object> key, List<MatchedLine> lines) {

    MatchedLine first() {
        return lines.get(0);
    }

    List<Integer> ranks() {
        return lines.stream().map(MatchedLine::rank).toList();
    }

    /** What expressions see of one of the lines. A word that is a key is spelt as in the exercise. */
    Map<String, Object> values(MatchedLine line) {
        Map<String, Object> values = new HashMap<>(line.match().values());
        values.putAll(key);
        values.put(LineRule.PRINTED_BY, Values.numbers(ranks()));
        return values;
    }
}
