package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import org.jspecify.annotations.Nullable;

/** Cuts a text into tokens, or into lines where those are what is compared. */
final class TextItems implements Item.Source {
    private final TextLines lines;
    private final Matching matching;
    private TextLines.@Nullable Piece piece;
    private int index;
    private boolean lineHasTokens;

    TextItems(Blob text, Matching matching) throws IOException {
        this.lines = new TextLines(text, matching::counts);
        this.matching = matching;
    }

    @Override
    public @Nullable Item next() throws IOException {
        if (matching.encoding() == Encoding.EXACT) {
            TextLines.Piece line = lines.next();
            return line == null ? null : new TextItem(line.text(), line, 0);
        }
        return matching.encoding() == Encoding.LINES && matching.anyOrder() ? nextLine() : nextToken();
    }

    private @Nullable Item nextLine() throws IOException {
        TextItem first = nextToken();
        List<Object> tokens = new ArrayList<>();
        for (TextItem token = first; token != null && !token.value().equals(Item.LINE_END); token = nextToken()) {
            tokens.add(token.value());
            if (tokens.size() == TextLines.LONGEST_PIECE) {
                break;
            }
        }
        return first == null ? null : new TextItem(tokens, first.piece(), first.index());
    }

    private @Nullable TextItem nextToken() throws IOException {
        while (true) {
            if (piece == null) {
                piece = lines.next();
                index = 0;
            }
            TextLines.Piece current = piece;
            if (current == null) {
                return null;
            }
            String text = current.text();
            int start = TokenBounds.start(text, index);
            if (start < text.length()) {
                index = TokenBounds.end(text, start);
                lineHasTokens = true;
                return new TextItem(text.substring(start, index), current, start);
            }
            piece = null;
            if (current.endsLine() && lineHasTokens && matching.encoding() == Encoding.LINES) {
                lineHasTokens = false;
                return new TextItem(Item.LINE_END, current, start);
            }
        }
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
