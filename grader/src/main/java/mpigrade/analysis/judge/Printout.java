package mpigrade.analysis.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.LineRule;
import mpigrade.course.expression.Scope;
import mpigrade.course.format.FormatMatch;
import mpigrade.course.format.PrintedLines;
import mpigrade.course.format.Tokens;

/** What the ranks printed, sorted into a table for each of the exercise's formats. */
record Printout(List<LineTable> tables, List<String> stdoutByRank) {

    static Printout read(List<LineRule> rules, Scope scope, List<String> stdoutByRank) {
        Printout printout = new Printout(
                rules.stream()
                        .map(rule -> new LineTable(rule, rule.keys(scope)))
                        .toList(),
                stdoutByRank);
        for (int rank = 0; rank < stdoutByRank.size(); rank++) {
            for (String line : PrintedLines.of(stdoutByRank.get(rank))) {
                printout.add(rank, line);
            }
        }
        return printout;
    }

    /** A line that is exactly "Partial sum = {x}" is not also "Sum = {x}" with a word before it. */
    private void add(int rank, String line) {
        if (tables.stream().noneMatch(table -> table.rule().format().mayMatch(line))) {
            return;
        }
        List<List<FormatMatch>> matches = matches(line, Tokens.of(line));
        boolean claimed = matches.stream()
                .anyMatch(found -> found.size() == 1 && found.get(0).exact());
        for (int i = 0; i < tables.size(); i++) {
            for (FormatMatch match : matches.get(i)) {
                if (match.exact() || !claimed) {
                    tables.get(i).add(new MatchedLine(rank, line, match));
                }
            }
        }
    }

    private List<List<FormatMatch>> matches(String line, Tokens tokens) {
        return tables.stream()
                .map(table -> table.rule().matcher().matches(line, tokens))
                .toList();
    }

    boolean matchesNoFormat(String line, Tokens tokens) {
        return matches(line, tokens).stream().allMatch(List::isEmpty);
    }

    Map<String, Object> namedLines() {
        Map<String, Object> named = new HashMap<>();
        for (LineTable table : tables) {
            if (table.rule().name() != null) {
                named.put(
                        table.rule().name(),
                        table.rows().stream()
                                .map(row -> row.values(row.first()))
                                .toList());
            }
        }
        return named;
    }
}
