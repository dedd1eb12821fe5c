package mpigrade.classroom.gradebook;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.Format;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The gradebook that Canvas exports: a column for each assignment, titled with its name and its id. */
final class CanvasGradebook {
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*)\\((\\d++)\\)", Pattern.DOTALL);

    private final Table table;
    private final TableRow header;
    private final int idColumn;
    private final TableRow pointsPossible;

    private CanvasGradebook(Table table) {
        this.table = table;
        this.header = table.header();
        this.idColumn = header.column("ID");
        // Of the rows above the first person, it is the one with numbers, whatever it is called.
        this.pointsPossible = table.rows().stream()
                .takeWhile(row -> row.cell(idColumn).isEmpty())
                .filter(row -> row.filledColumns().anyMatch(column -> Decimals.parse(row.cell(column)) != null))
                .findFirst()
                .or(() -> table.rows().stream()
                        .filter(row -> row.column("Points Possible") == 0)
                        .findFirst())
                .orElse(new TableRow(header.line(), List.of()));
    }

    static boolean isHeader(TableRow row) {
        return row.has("ID")
                && (row.has("Section")
                        || row.cells().stream()
                                .anyMatch(title -> ASSIGNMENT.matcher(title).matches()));
    }

    static SheetLayout read(Table table, @Nullable String column) {
        return new CanvasGradebook(table).sheet(column);
    }

    private SheetLayout sheet(@Nullable String column) {
        if (idColumn != 1 && idColumn != 2) {
            throw table.problem(
                    header,
                    "Canvas imports only a file that starts with the name and the ID. Export the gradebook again.");
        }
        int grade = gradeColumn(column);
        List<Integer> logins = Stream.of("SIS User ID", "SIS Login ID", "Integration ID")
                .map(header::column)
                .toList();
        List<GradebookPerson> people = table.rows().stream()
                .filter(row -> !row.cell(idColumn).isEmpty())
                .map(row -> person(row, logins))
                .toList();
        return new SheetLayout(
                Format.CANVAS,
                people,
                grade,
                Decimals.maximum(table, pointsPossible, grade),
                List.of(),
                false,
                TableRow.ABSENT);
    }

    private GradebookPerson person(TableRow row, List<Integer> logins) {
        String sortable = idColumn == 2 ? row.cell(0) + ", " + row.cell(1) : row.cell(0);
        String spoken = StringUtils.substringAfter(sortable, ",") + " " + StringUtils.substringBefore(sortable, ",");

        // A script that read the column as numbers writes 1234 back as 1234.0, which Canvas accepts.
        String id = row.cell(idColumn).replaceFirst("[.,]0$", "");
        return new GradebookPerson(
                row,
                id,
                sortable + " (" + id + ")",
                List.of(spoken.strip(), sortable),
                logins.stream().map(row::cell).toList());
    }

    private int gradeColumn(@Nullable String wanted) {
        int lastOfPerson = Math.max(idColumn, header.column("Section"));
        List<Integer> writable = header.filledColumns()
                .filter(column -> column > lastOfPerson && !isReadOnly(column))
                .boxed()
                .toList();
        List<Integer> assignments = writable.stream()
                .filter(column -> ASSIGNMENT.matcher(header.cell(column)).matches())
                .toList();
        List<Integer> found = wanted == null ? assignments : new NameIndex<>(writable, this::titles).find(wanted);
        if (found.size() == 1) {
            return found.get(0);
        }
        if (found.isEmpty() && assignments.isEmpty()) {
            throw table.problem("no column is titled like an assignment, as in \"Lab 1 (345)\". Publish the assignment "
                    + "and export the gradebook again, or name the column with --column.");
        }
        String cause = found.isEmpty()
                ? "no assignment is called " + NameIndex.quote(String.valueOf(wanted))
                : "the grades may belong to several assignments";
        Stream<String> choices =
                (found.isEmpty() ? assignments : found).stream().map(header::cell);
        throw table.problem(
                cause + ". Give --column the title or the number of one of " + NameIndex.quote(choices) + ".");
    }

    /** Canvas marks its own totals with "(read only)", in the user's language. */
    private boolean isReadOnly(int column) {
        return StringUtils.indexOfAny(pointsPossible.cell(column), '(', '（') == 0;
    }

    private Stream<String> titles(int column) {
        Matcher title = ASSIGNMENT.matcher(header.cell(column));
        return title.matches()
                ? Stream.of(title.group(), title.group(1), title.group(2))
                : Stream.of(header.cell(column));
    }
}
