package mpigrade.report.html;

import java.util.List;
import mpigrade.model.SimilarPair;
import org.jspecify.annotations.Nullable;

/**
 * What the class's page needs beyond the report, for a marker to work in it.
 *
 * @param folder where the batch keeps its results; the browser keeps what is typed under this name
 * @param overrides the file as the batch read it, since the page saves it anew with more rows
 */
public record MarkerData(String folder, OverridesTable overrides, Command command, List<SimilarPair> copies) {
    /** It has no titles if there is no file yet. */
    public record OverridesTable(List<String> titles, List<Row> rows) {}

    /** {@code student} and {@code exercises} are the ids that the row applies to in this batch. */
    public record Row(
            int line, List<String> cells, @Nullable String student, List<String> exercises) {}

    /** The shell's text that takes a saved overrides file into use, around the path of that file. */
    public record Command(String beforeFile, String afterFile) {}
}
