package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mpigrade.course.LineRule;
import mpigrade.course.expression.Values;
import mpigrade.course.format.FormatMatch;

/**
 * Decides which of the lines in one format count. It never looks at whether a value is right, so printing every guess
 * gains nothing.
 */
final class LineTable {
    private final LineRule rule;
    private final Map<Map<String, Object>, SortedMap<Integer, MatchedLine>> lastByKeyAndRank = new LinkedHashMap<>();

    /** For each rank, one line with a key that should not exist. */
    private final SortedMap<Integer, MatchedLine> strays = new TreeMap<>();

    /** Each key under its spelling in lower case, as words may be printed in any. */
    private final Map<Map<String, Object>, Map<String, Object>> keysInLowerCase = new HashMap<>();

    LineTable(LineRule rule, Set<Map<String, Object>> keys) {
        this.rule = rule;
        for (Map<String, Object> key : keys) {
            lastByKeyAndRank.put(key, new TreeMap<>());
            keysInLowerCase.put(inLowerCase(key), key);
        }
    }

    LineRule rule() {
        return rule;
    }

    void add(MatchedLine line) {
        SortedMap<Integer, MatchedLine> lastByRank = lastByKeyAndRank.get(keyOf(line));
        if (lastByRank == null) {
            strays.merge(line.rank(), line, (first, next) -> next.exact() && !first.exact() ? next : first);
        } else {
            // "Sum = 5" is not replaced by a later "Time for sum: 0.002".
            lastByRank.merge(
                    line.rank(), line, (earlier, later) -> earlier.exact() && !later.exact() ? earlier : later);
        }
    }

    Map<String, Object> keyOf(MatchedLine line) {
        Map<String, Object> key = new HashMap<>();
        rule.oneFor().keySet().forEach(field -> key.put(field, FormatMatch.valueOf(line.printed(field))));
        return keysInLowerCase.getOrDefault(inLowerCase(key), key);
    }

    private static Map<String, Object> inLowerCase(Map<String, Object> key) {
        Map<String, Object> lower = new HashMap<>(key);
        lower.replaceAll((field, value) -> value instanceof String word ? word.toLowerCase(Locale.ROOT) : value);
        return lower;
    }

    /** The keys that were printed. Between ranks, "pi = 3.14" outweighs "local pi = 0.78". */
    List<KeyedLines> rows() {
        List<KeyedLines> rows = new ArrayList<>();
        lastByKeyAndRank.forEach((key, lastByRank) -> {
            List<MatchedLine> exact =
                    lastByRank.values().stream().filter(MatchedLine::exact).toList();
            if (!lastByRank.isEmpty()) {
                rows.add(new KeyedLines(key, exact.isEmpty() ? List.copyOf(lastByRank.values()) : exact));
            }
        });
        return rows;
    }

    List<Map<String, Object>> keys() {
        return List.copyOf(lastByKeyAndRank.keySet());
    }

    List<Map<String, Object>> missing() {
        return lastByKeyAndRank.entrySet().stream()
                .filter(entry -> entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Where all the lines that count are exact, one that is not is the student's own business. */
    List<MatchedLine> strays() {
        List<KeyedLines> rows = rows();
        boolean allExact =
                !rows.isEmpty() && rows.stream().allMatch(row -> row.first().exact());
        return strays.values().stream()
                .filter(stray -> stray.exact() || !allExact)
                .toList();
    }

    /** "line for x 1 and y 2", or just "line" where there is only one. */
    String describe(Map<String, Object> key) {
        String fields = rule.oneFor().keySet().stream()
                .map(field -> field + " " + Values.show(Objects.requireNonNull(key.get(field))))
                .collect(Collectors.joining(" and "));
        return fields.isEmpty() ? "line" : "line for " + fields;
    }
}
