package mpigrade.analysis.judge;

import static org.apache.commons.lang3.StringUtils.capitalize;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.course.expression.Scope;
import mpigrade.model.Finding;
import mpigrade.util.Words;

/** Checks that a format has just one line for each key. These faults breed each other, so only the first is told. */
record LineCoverage(LineTable table, Printout printout, Scope scope) {

    Optional<Finding> fault() {
        return contradiction()
                .or(this::stray)
                .or(this::missing)
                .map(finding -> finding.about(table.rule().format().text())
                        .withHint(table.rule().hint()));
    }

    private Optional<Finding> contradiction() {
        Expectations expectations = new Expectations(table, scope);
        List<KeyedLines> disputed = table.rows().stream()
                .filter(row -> expectations.dissent(row).isPresent())
                .toList();
        if (disputed.isEmpty()) {
            return Optional.empty();
        }
        KeyedLines row = disputed.get(0);
        MatchedLine other = expectations.dissent(row).orElseThrow();
        String message =
                "Ranks " + row.first().rank() + " and " + other.rank() + " contradict each other: both print the "
                        + table.describe(row.key()) + ", with different values." + alsoMissing();
        return Optional.of(Finding.error("contradiction", message)
                .onRanks(disputed.stream()
                        .flatMap(each -> each.ranks().stream())
                        .distinct()
                        .sorted()
                        .toList())
                .comparing(expected(row.key()), row.first().shown() + "\n" + other.shown()));
    }

    private Optional<Finding> stray() {
        List<MatchedLine> strays = table.strays();
        if (strays.isEmpty()) {
            return Optional.empty();
        }
        MatchedLine stray = strays.get(0);
        List<Map<String, Object>> missing = table.missing();
        String message = "Rank " + stray.rank() + " prints a " + table.describe(table.keyOf(stray))
                + ", and there should be no such line." + alsoMissing();
        return Optional.of(Finding.error("unexpected_line", message)
                .onRanks(strays.stream().map(MatchedLine::rank).toList())
                .comparing(missing.isEmpty() ? null : expected(missing.get(0)), stray.shown()));
    }

    private Optional<Finding> missing() {
        List<Map<String, Object>> missing = table.missing();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> ranks = owners(missing);
        Optional<NearestLine> nearest = NearestLine.find(table.rule(), printout, ranks);
        String explanation = nearest.map(
                        line -> " The nearest line is from rank " + line.rank() + ". " + line.departure())
                .orElseGet(() -> silence(ranks));
        return Optional.of(Finding.error("missing_line", alsoMissing().strip() + explanation)
                .onRanks(ranks)
                .comparing(
                        expected(missing.get(0)),
                        nearest.map(line -> MatchedLine.shorten(line.text())).orElse(null)));
    }

    private String alsoMissing() {
        List<Map<String, Object>> missing = table.missing();
        if (missing.isEmpty()) {
            return "";
        }
        String more = missing.size() == 1
                ? ""
                : ", and " + (missing.size() == 2 ? "so is 1" : "so are " + (missing.size() - 1)) + " more";
        return " The " + table.describe(missing.get(0)) + " is missing" + more + ".";
    }

    private String silence(List<Integer> owners) {
        List<String> output = printout.stdoutByRank();
        if (output.stream().allMatch(String::isBlank)) {
            return " The program printed nothing to standard output.";
        }
        List<Integer> silent =
                owners.stream().filter(rank -> output.get(rank).isBlank()).toList();
        return silent.isEmpty() ? "" : " " + capitalize(Words.ranks(silent)) + " printed nothing.";
    }

    /** Where there is a line for each rank, the ranks that these keys stand for. Otherwise no rank is to blame. */
    private List<Integer> owners(List<Map<String, Object>> missing) {
        List<Map<String, Object>> keys = table.keys();
        boolean byRank = keys.size() == printout.stdoutByRank().size()
                && IntStream.range(0, keys.size())
                        .allMatch(rank -> List.copyOf(keys.get(rank).values()).equals(List.of((double) rank)));
        return byRank ? missing.stream().map(keys::indexOf).toList() : List.of();
    }

    private String expected(Map<String, Object> key) {
        return new Expectations(table, scope).expectedLine(key);
    }
}
