package mpigrade.classroom.table;

import java.util.List;
import java.util.stream.IntStream;

/** One row of a table; {@code line} is where it starts in the file. */
public record TableRow(int line, List<String> cells) {
    public static final int ABSENT = -1;

    /** Without the spaces around it; empty for a column that the row lacks. */
    public String cell(int column) {
        return column == ABSENT || column >= cells.size() ? "" : NameIndex.trim(cells.get(column));
    }

    /** In a header, the first column with this title in any letter case, or {@link #ABSENT}. */
    public int column(String title) {
        return IntStream.range(0, cells.size())
                .filter(column -> cell(column).equalsIgnoreCase(title))
                .findFirst()
                .orElse(ABSENT);
    }

    public boolean has(String title) {
        return column(title) != ABSENT;
    }

    public IntStream filledColumns() {
        return IntStream.range(0, cells.size()).filter(column -> !cell(column).isEmpty());
    }
}
