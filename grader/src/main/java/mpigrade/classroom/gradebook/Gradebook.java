package mpigrade.classroom.gradebook;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.classroom.table.Csv;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableReader;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/** A Moodle grading worksheet or a Canvas gradebook, as the instructor downloaded it. */
public final class Gradebook {
    private final Table table;
    private final SheetLayout sheet;

    private Gradebook(Table table, SheetLayout sheet) {
        this.table = table;
        this.sheet = sheet;
    }

    /** Finds every fault of the file now, before any grading; {@code column} says where the grades belong. */
    public static Gradebook read(Path file, @Nullable String column) {
        Table table = TableReader.read(
                        file, (row, below) -> CanvasGradebook.isHeader(row) || MoodleWorksheet.isHeader(row, below))
                .orElseThrow(() -> new InputException(file
                        + " is neither a Moodle grading worksheet nor a Canvas gradebook, or it lists nobody."
                        + " Use the CSV file from \"Download grading worksheet\" in Moodle or \"Export\" in Canvas."));
        boolean canvas = CanvasGradebook.isHeader(table.header());
        return new Gradebook(table, canvas ? CanvasGradebook.read(table, column) : MoodleWorksheet.read(table, column));
    }

    /** As CSV that {@link #read} takes. */
    public String text() {
        return Csv.text(Stream.concat(Stream.of(table.header()), table.rows().stream())
                .map(TableRow::cells)
                .toList());
    }

    /** The title of the column for the grades. */
    public String column() {
        return table.header().cell(sheet.gradeColumn());
    }

    /** {@code formats} gives, for each student's id, the kind of download that their hand-in came in. */
    public Enrolment match(List<HandIn> handIns, Function<String, Format> formats) {
        return new Enrolment(table, sheet, handIns, formats);
    }
}
