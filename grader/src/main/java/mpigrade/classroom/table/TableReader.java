package mpigrade.classroom.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import mpigrade.util.InputException;

/**
 * Reads a table however a spreadsheet saved it. The separator is the one under which a header can be found, and
 * whatever stands above the header, a title or a {@code sep=} line, is dropped.
 */
public final class TableReader {
    static final int MOST_MEBIBYTES = 16;
    static final int MOST_ROWS = 50_000;
    static final int MOST_CELLS = 2_000_000;
    private static final char[] SEPARATORS = {',', ';', '\t'};

    private final Path file;
    private final List<TableRow> rows = new ArrayList<>();
    private int brokenLine;

    private TableReader(Path file) {
        this.file = file;
    }

    /** {@code isHeader} is given a row and the one below it. Empty if it accepts none. */
    public static Optional<Table> read(Path file, BiPredicate<TableRow, TableRow> isHeader) {
        try {
            String text = text(file);
            for (char separator : SEPARATORS) {
                TableReader reader = new TableReader(file);
                reader.parse(text, separator);
                Optional<Table> table = reader.find(isHeader);
                if (table.isPresent()) {
                    return table;
                }
            }
            return Optional.empty();
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8 text. Save it as \"CSV UTF-8\".", e);
        } catch (IOException e) {
            String cause = Files.exists(file) ? " is not a file that can be read." : " does not exist.";
            throw new InputException(file + cause + " Name a CSV file.", e);
        }
    }

    private static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((MOST_MEBIBYTES << 20) + 1);
            limit(file, bytes.length, MOST_MEBIBYTES << 20, MOST_MEBIBYTES + " MiB");
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith(Csv.BYTE_ORDER_MARK) ? text.substring(1) : text;
        }
    }

    private void parse(String text, char separator) throws IOException {
        int line = 1;
        int cellCount = 0;
        try (CsvParser parser = new CsvFactory().createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                line = parser.currentLocation().getLineNr();
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    limitCells(++cellCount);
                    cells.add(parser.getText());
                }
                add(new TableRow(line, cells));
            }
        } catch (JsonProcessingException e) {
            // Under the wrong separator this is to be expected, so it counts only once a header is found.
            brokenLine = line;
        }
    }

    private void add(TableRow row) {
        if (row.filledColumns().findAny().isPresent()) {
            rows.add(row);
            limit(file, rows.size(), MOST_ROWS, MOST_ROWS + " rows");
        }
    }

    private Optional<Table> find(BiPredicate<TableRow, TableRow> isHeader) {
        for (int index = 0; index < rows.size(); index++) {
            List<TableRow> below = rows.subList(index + 1, rows.size());
            if (isHeader.test(rows.get(index), below.isEmpty() ? new TableRow(0, List.of()) : below.get(0))) {
                return Optional.of(table(rows.get(index), below));
            }
        }
        return Optional.empty();
    }

    private Table table(TableRow header, List<TableRow> below) {
        if (brokenLine > 0) {
            throw Table.problem(
                    file,
                    brokenLine,
                    "a quotation mark is out of place. Put the whole cell in quotation marks, and double any inside it.");
        }
        List<Integer> columns = header.filledColumns().boxed().toList();
        limitCells((long) columns.size() * below.size());
        TableRow titles =
                new TableRow(header.line(), columns.stream().map(header::cell).toList());
        return new Table(
                file,
                titles,
                below.stream().map(row -> under(header, columns, row)).toList());
    }

    private TableRow under(TableRow header, List<Integer> columns, TableRow row) {
        if (row.filledColumns().anyMatch(column -> header.cell(column).isEmpty())) {
            throw Table.problem(
                    file,
                    row.line(),
                    "a cell has no title above it. Remove it or, if a comma split a cell in two, put that cell in quotation marks.");
        }
        List<String> cells = row.cells();
        return new TableRow(
                row.line(),
                columns.stream()
                        .map(column -> column < cells.size() ? cells.get(column) : "")
                        .toList());
    }

    private void limitCells(long count) {
        limit(file, count, MOST_CELLS, MOST_CELLS + " cells");
    }

    private static void limit(Path file, long size, int most, String limit) {
        if (size > most) {
            throw new InputException(file + " is over the limit of " + limit + ". Remove what is not needed.");
        }
    }
}
