package mpigrade.classroom.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.util.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableReaderTest {
    @TempDir
    Path folder;

    private static Table read(Path file) {
        return TableReader.read(file, (row, below) -> row.has("a") && row.has("b"))
                .orElseThrow();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }

    @Test
    void numbersRowsByTheirLinesAndFillsShortOnes() throws IOException {
        assertThat(read(file("Title\r\n\r\n a ;B\r\n1;\"x\ny\"\r\n;\r\n2")).rows())
                .containsExactly(new TableRow(4, List.of("1", "x\ny")), new TableRow(7, List.of("2", "")));
    }

    @Test
    void namesTheLineThatCannotBeRead() throws IOException {
        assertRefused(file("a,b\n1,2\n7,5,x\n"), "line 3: a cell has no title");
        assertRefused(file("a,b\n1,2\n3,\"x\n4,y\n"), "line 3: a quotation mark");
    }

    @Test
    void refusesWhatIsNotATextFile() throws IOException {
        assertRefused(Files.writeString(folder.resolve("old.csv"), "a,b\nRené,1\n", ISO_8859_1), "CSV UTF-8");
        assertRefused(folder.resolve("absent.csv"), "does not exist");
        assertRefused(folder, "not a file");
    }

    @Test
    void refusesAFilePastALimit() throws IOException {
        assertRefused(file("x".repeat((TableReader.MOST_MEBIBYTES << 20) + 1)), "16 MiB");
        assertRefused(file("a,b\n".repeat(TableReader.MOST_ROWS + 1)), "50000 rows");
        assertRefused(file("a,b" + ",c".repeat(2000) + "\n1".repeat(1000)), "2000000 cells");
    }

    @Property(seed = "1", tries = 100)
    void readsBackAnyCellThatWasWritten(
            @ForAll @StringLength(max = 8) @Chars({'x', 'é', ' ', ',', ';', '"', '\\', '#', '\n', '\r', '\t'})
                    String cell)
            throws IOException {
        List<String> cells = List.of(cell, "1", cell);
        Path file = Files.createTempFile("table", ".csv");
        try {
            Files.writeString(file, Csv.text(List.of(List.of("a", "b", "c"), cells)));
            assertThat(read(file).rows()).extracting(TableRow::cells).containsExactly(cells);
        } finally {
            Files.delete(file);
        }
    }
}
