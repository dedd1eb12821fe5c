package mpigrade.classroom.table;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes rows as RFC 4180 has them, which every spreadsheet and LMS reads. */
public final class Csv {
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private Csv() {}

    public static String text(List<List<String>> rows) {
        StringWriter text = new StringWriter();
        try (CsvGenerator csv = new CsvFactory().createGenerator(text)) {
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
            csv.setSchema(CsvSchema.emptySchema().withLineSeparator("\r\n"));
            for (List<String> row : rows) {
                csv.writeArray(row.toArray(String[]::new), 0, row.size());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
