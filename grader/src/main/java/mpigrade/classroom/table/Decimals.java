package mpigrade.classroom.table;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Scores as people write them, with a decimal point or a decimal comma. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}([.,]\\d{0,20})?|[.,]\\d{1,20}");
    private static final Pattern PERHAPS_THOUSANDS = Pattern.compile("[1-9][.,]\\d{3}");
    private static final Pattern GROUPING = Pattern.compile("[.,'\\h](?=\\d{3}[.,])|['\\h](?=\\d{3}$)");

    private Decimals() {}

    /** Null for anything but a number with no sign. */
    public static @Nullable Double parse(String cell) {
        String plain = GROUPING.matcher(cell).replaceAll("");
        return NUMBER.matcher(plain).matches() ? Double.valueOf(plain.replace(',', '.')) : null;
    }

    /** The maximum that grades are scaled to, or null if the cell gives none. A misreading would spoil every grade. */
    public static @Nullable Double maximum(Table table, TableRow row, int column) {
        String cell = row.cell(column);
        Double maximum = parse(cell);
        if (PERHAPS_THOUSANDS.matcher(cell).matches() || (maximum == null && !cell.isEmpty())) {
            throw table.problem(
                    row, "the maximum " + NameIndex.quote(cell) + " is not clear. Write it like 1000 or 7.5.");
        }
        return maximum == null || maximum == 0 ? null : maximum;
    }
}
