package mpigrade.classroom.overrides;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableReader;
import mpigrade.classroom.table.TableRow;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/** The instructor's own decisions, from a CSV file that the grader only ever reads. */
public final class Overrides {
    public static final Overrides NONE = new Overrides(null, List.of());

    private static final List<String> TITLES =
            List.of("student", "assignment", "exercise", "file", "score", "extension", "reason");

    private final @Nullable Table table;
    private final List<OverrideRow> rows;

    private Overrides(@Nullable Table table, List<OverrideRow> rows) {
        this.table = table;
        this.rows = rows;
    }

    public static Overrides read(Path file) {
        String mend = "Start it with the line " + String.join(",", TITLES);
        Table table = TableReader.read(
                        file, (row, below) -> TITLES.stream().filter(row::has).count() >= 2)
                .orElseThrow(() -> new InputException(file + " has no header. " + mend));
        TableRow header = table.header();
        for (String title : TITLES) {
            long count = header.cells().stream().filter(title::equalsIgnoreCase).count();
            boolean required = title.equals("student")
                    || title.equals("reason")
                    || (title.equals("exercise") && header.has("score"));
            if (count > 1 || (count == 0 && required)) {
                throw table.problem(header, "there must be one column titled " + NameIndex.quote(title) + ". " + mend);
            }
        }
        List<OverrideRow> rows =
                table.rows().stream().map(row -> OverrideRow.read(table, row)).toList();
        boolean unknownColumn =
                header.cells().stream().anyMatch(title -> !TITLES.contains(title.toLowerCase(Locale.ROOT)));
        if (unknownColumn && !header.has("score") && rows.stream().anyMatch(OverrideRow::isComment)) {
            // The scores may be under another title, and would be passed over.
            throw table.problem(header, "there must be one column titled \"score\". " + mend);
        }
        return new Overrides(table, rows);
    }

    /** The file as it was read, with the rows of other batches too; null if there is no file. */
    public @Nullable Table table() {
        return table;
    }

    /**
     * Holds the rows against the class, before any grading.
     *
     * @param students the whole class, even if only some of it is graded now
     * @param mayBeShared other assignments may use this file too, so a row must show which one it is for
     * @param history the file that remembers which source each decision was made for; it need not exist
     */
    public Decisions resolve(StudentLookup students, Supplier<OverrideScope> scope, boolean mayBeShared, Path history) {
        if (table == null || rows.isEmpty()) {
            return Decisions.NONE;
        }
        return new OverrideTargets(table.file(), mayBeShared, students, scope.get(), OverrideHistory.read(history))
                .resolve(rows);
    }
}
