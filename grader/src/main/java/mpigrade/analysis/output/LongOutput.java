package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mpigrade.model.run.Observation;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;

/** Finds the lines of interest in a standard output that is too long to be held as text. */
public final class LongOutput {
    private static final int MOST_CHARACTERS = 64 << 20;

    private LongOutput() {}

    /** By rank: all that it printed or, if that is long, the lines that are {@code wanted}. */
    public static List<String> textByRank(Observation run, Predicate<String> wanted) throws IOException {
        List<String> texts = new ArrayList<>(run.stdout());
        List<Blob> printed = run.output().stdout();
        for (int rank = 0; rank < printed.size(); rank++) {
            if (printed.get(rank).size() > Observation.bytesKeptAsText(printed.size())) {
                texts.set(rank, lines(printed.get(rank), wanted));
            }
        }
        return texts;
    }

    private static String lines(Blob printed, Predicate<String> wanted) throws IOException {
        StringBuilder kept = new StringBuilder();
        try (TextLines lines = new TextLines(printed, wanted)) {
            for (TextLines.Piece piece = lines.next(); piece != null; piece = lines.next()) {
                kept.append(piece.text()).append(piece.endsLine() ? "\n" : "");
                if (kept.length() > MOST_CHARACTERS) {
                    throw new GraderException("More than 64 MiB of one rank's output may fit the exercise's 'lines'."
                            + " Check so long an output with 'outputs', and give each format a word of its own.");
                }
            }
        }
        return kept.toString();
    }
}
