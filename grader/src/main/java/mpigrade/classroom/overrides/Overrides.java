package mpigrade.classroom.overrides;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableReader;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.util.InputException;

/** The instructor's own decisions: a CSV file of student, exercise, file, score and reason, which is only ever read. */
public final class Overrides {
    public static final Overrides NONE = new Overrides(Path.of(""), List.of());

    private static final List<String> TITLES = List.of("student", "exercise", "file", "score", "reason");

    private final Path file;
    private final List<OverrideRow> rows;

    private Overrides(Path file, List<OverrideRow> rows) {
        this.file = file;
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
            boolean optional =
                    (title.equals("file") && header.has("score")) || (title.equals("score") && header.has("file"));
            if (count > 1 || (count == 0 && !optional)) {
                throw table.problem(header, "there must be one column titled " + NameIndex.quote(title) + ". " + mend);
            }
        }
        int[] columns = TITLES.stream().mapToInt(header::column).toArray();
        return new Overrides(
                file,
                table.rows().stream()
                        .map(row -> OverrideRow.read(table, row, columns))
                        .toList());
    }

    /**
     * Holds the rows against the class, before any grading.
     *
     * @param handIns the whole class, even if only some of it is graded now
     * @param exercises those that may be graded now
     * @param course the ids of all the course's exercises; rows for the others among them are unused
     * @param ledger the file that remembers which source each decision was made for; it need not exist
     */
    public Decisions resolve(
            List<HandIn> handIns, List<ExerciseTitle> exercises, Collection<String> course, Path ledger) {
        if (rows.isEmpty()) {
            return Decisions.NONE;
        }
        return new Decisions(
                new OverrideTargets(file, handIns, exercises, course).of(rows), OverrideHistory.read(ledger));
    }
}
