package mpigrade.classroom.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mpigrade.classroom.overrides.Decisions.Target;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import mpigrade.report.html.MarkerData;
import org.jspecify.annotations.Nullable;

/** The overrides file as the page gets it: every cell, to be saved again, and whom each row turned out to be about. */
final class PageOverrides {
    private PageOverrides() {}

    static MarkerData.OverridesTable of(@Nullable Table table, List<Target> targets) {
        if (table == null) {
            return new MarkerData.OverridesTable(List.of(), List.of());
        }
        Map<Integer, List<Target>> byLine = targets.stream().collect(Collectors.groupingBy(Target::line));
        // A row that repeats an earlier one has no targets of its own, but must be replaced together with that one.
        Map<List<String>, List<Target>> byCells = new HashMap<>();
        table.rows().forEach(row -> byCells.putIfAbsent(row.cells(), byLine.getOrDefault(row.line(), List.of())));
        return new MarkerData.OverridesTable(
                table.header().cells(),
                table.rows().stream()
                        .map(row -> row(row, byCells.getOrDefault(row.cells(), List.of())))
                        .toList());
    }

    private static MarkerData.Row row(TableRow row, List<Target> targets) {
        return new MarkerData.Row(
                row.line(),
                row.cells(),
                targets.isEmpty() ? null : targets.get(0).studentId(),
                targets.stream().map(Target::exerciseId).toList());
    }
}
