package mpigrade.classroom.gradebook;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.Format;
import org.jspecify.annotations.Nullable;

/**
 * Moodle's grading worksheet. Its titles are translated and its columns vary, but their order is fixed: identifier,
 * name and other identity fields, status, group, marker, grade, maximum, and then words.
 */
final class MoodleWorksheet {
    private static final Pattern IDENTIFIER = Pattern.compile("\\p{L}[^\\d;\\t]*+(\\d++)");
    private static final int FEWEST_COLUMNS = 4;

    private final Table table;
    private final TableRow header;
    private final int idColumn;
    private final List<TableRow> rows;

    private MoodleWorksheet(Table table) {
        this.table = table;
        this.header = table.header();
        this.idColumn = idColumn(header);
        this.rows = table.rows().stream()
                .filter(row -> !id(row, idColumn).isEmpty())
                .toList();
    }

    static boolean isHeader(TableRow row, TableRow below) {
        int idColumn = idColumn(row);
        return row.filledColumns().count() >= FEWEST_COLUMNS
                && id(row, idColumn).isEmpty()
                && !id(below, idColumn).isEmpty();
    }

    static SheetLayout read(Table table, @Nullable String column) {
        return new MoodleWorksheet(table).sheet(column);
    }

    private SheetLayout sheet(@Nullable String column) {
        boolean english = header.has("Grade") && header.has("Maximum grade");
        int grade = english && column == null ? header.column("Grade") : gradeColumn(column);
        int maximum = english ? header.column("Maximum grade") : grade + 1;
        if (english && grade != header.column("Grade")) {
            throw table.problem("Moodle takes grades only from the column \"Grade\". Leave out --column.");
        }
        int name = header.has("Full name") ? header.column("Full name") : idColumn + 1;
        List<Integer> beforeGrade = IntStream.range(0, grade)
                .filter(index -> index != idColumn && index != name)
                .boxed()
                .toList();
        List<Integer> logins =
                beforeGrade.stream().filter(this::identifiesPeople).toList();
        List<GradebookPerson> people = rows.stream()
                .map(row -> new GradebookPerson(
                        row,
                        id(row, idColumn),
                        row.cell(name) + " (" + row.cell(idColumn) + ")",
                        // With anonymous marking, the download names each folder after the identifier.
                        List.of(row.cell(name), row.cell(idColumn)),
                        logins.stream().map(row::cell).toList()))
                .toList();
        List<Integer> groups = header.has("Group") ? List.of(header.column("Group")) : beforeGrade;
        boolean decimalPoint = english || rows.get(0).cell(maximum).contains(".");
        return new SheetLayout(
                Format.MOODLE, people, grade, maximum(maximum), groups, decimalPoint, timeColumn(maximum));
    }

    /** Logins and addresses stand before the status. Groups and markers stand after it, and repeat. */
    private boolean identifiesPeople(int column) {
        if (header.has("Status")) {
            return column < header.column("Status");
        }
        List<String> cells = rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return Set.copyOf(cells).size() == cells.size();
    }

    /** After the maximum come the time of the hand-in and then that of the grade, which must not be taken for it. */
    private int timeColumn(int maximum) {
        if (header.has("Last modified (submission)") || header.has("Last modified (grade)")) {
            return header.column("Last modified (submission)");
        }
        return IntStream.range(maximum + 1, header.cells().size())
                .filter(column -> rows.stream()
                        .allMatch(row -> row.cell(column).equals("-") || MoodleTimes.looksLikeTime(row.cell(column))))
                .findFirst()
                .orElse(TableRow.ABSENT);
    }

    private int gradeColumn(@Nullable String column) {
        if (column != null) {
            if (!header.has(column)) {
                throw table.problem("no column is titled " + NameIndex.quote(column) + ". Give --column one of "
                        + NameIndex.quote(header.cells().stream()) + ", or leave it out.");
            }
            return header.column(column);
        }
        List<Integer> likely = IntStream.range(2, header.cells().size() - 1)
                .filter(this::looksLikeGrades)
                .boxed()
                .toList();
        if (likely.size() > 1) {
            throw table.problem("the grades may belong in any of "
                    + NameIndex.quote(likely.stream().map(header::cell)) + ". Choose with --column.");
        }
        if (likely.isEmpty()) {
            throw table.problem("no column of grades stands before a maximum that is the same number in every row. "
                    + "The assignment must be graded in points, not on a scale. "
                    + "Download its worksheet again, or name the column with --column.");
        }
        return likely.get(0);
    }

    /** No words, then one number for everybody, then words. */
    private boolean looksLikeGrades(int column) {
        Double maximum = Decimals.parse(rows.get(0).cell(column + 1));
        return maximum != null
                && rows.stream()
                        .allMatch(row -> !hasLetters(row.cell(column))
                                && maximum.equals(Decimals.parse(row.cell(column + 1)))
                                && hasLetters(row.cell(column + 2)));
    }

    private double maximum(int column) {
        Double maximum = Decimals.maximum(table, rows.get(0), column);
        for (TableRow row : rows) {
            if (maximum == null || !maximum.equals(Decimals.maximum(table, row, column))) {
                throw table.problem(
                        row,
                        "the maximum grade must be the same number in every row, but here it is "
                                + NameIndex.quote(row.cell(column)) + ". Download the worksheet again.");
            }
        }
        return Objects.requireNonNull(maximum);
    }

    private static int idColumn(TableRow header) {
        return header.has("Identifier")
                ? header.column("Identifier")
                : header.filledColumns().findFirst().orElse(0);
    }

    private static String id(TableRow row, int column) {
        Matcher identifier = IDENTIFIER.matcher(row.cell(column));
        return identifier.matches() ? identifier.group(1) : "";
    }

    private static boolean hasLetters(String cell) {
        return cell.codePoints().anyMatch(Character::isLetter);
    }
}
