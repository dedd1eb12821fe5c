package mpigrade.classroom.table;

import java.nio.file.Path;
import java.util.List;
import mpigrade.util.InputException;

/** A user's CSV file from its header on, with no empty row, and with a cell in every row for every title. */
public record Table(Path file, TableRow header, List<TableRow> rows) {
    public InputException problem(String message) {
        return new InputException(file + ": " + message);
    }

    public InputException problem(TableRow row, String message) {
        return problem(file, row.line(), message);
    }

    public static InputException problem(Path file, int line, String message) {
        return new InputException(file + ", line " + line + ": " + message);
    }
}
