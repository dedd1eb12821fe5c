package mpigrade.analysis.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.Predicate;
import mpigrade.util.Blob;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a text that count. A line of any length takes little memory, since a long one comes in pieces. */
final class TextLines implements Closeable {
    static final int LONGEST_PIECE = 1 << 18;

    /** {@code line} counts from 1, and {@code offset} is how much of that line came before. */
    record Piece(String text, long line, long offset, boolean endsLine) {}

    private final Reader reader;
    private final Predicate<String> counts;
    private final char[] buffer = new char[LONGEST_PIECE];
    private int start;
    private int end;
    private long line = 1;
    private long offset;
    private boolean lineCounts;

    TextLines(Blob text, Predicate<String> counts) throws IOException {
        this.reader = new InputStreamReader(text.open(), UTF_8);
        this.counts = counts;
        if (fill() && buffer[0] == '\uFEFF') {
            start++;
        }
    }

    /** Null at the end. */
    @Nullable
    Piece next() throws IOException {
        for (Piece piece = read(); piece != null; piece = read()) {
            if (piece.offset() == 0) {
                lineCounts = counts.test(piece.text());
            }
            if (lineCounts) {
                return piece;
            }
        }
        return null;
    }

    private @Nullable Piece read() throws IOException {
        int length = 0;
        while ((start + length < end || fill()) && buffer[start + length] != '\n') {
            length++;
        }
        if (start == end && offset == 0) {
            return null;
        }
        if (length == buffer.length) {
            Piece piece = new Piece(new String(buffer, 0, afterLastSeparator()), line, offset, false);
            start = piece.text().length();
            offset += start;
            return piece;
        }
        int kept = length > 0 && buffer[start + length - 1] == '\r' ? length - 1 : length;
        Piece piece = new Piece(new String(buffer, start, kept), line++, offset, true);
        start = Math.min(end, start + length + 1);
        offset = 0;
        return piece;
    }

    /** So that no token is cut in two. */
    private int afterLastSeparator() {
        int at = end;
        while (at > 0 && " \t,;".indexOf(buffer[at - 1]) < 0) {
            at--;
        }
        return at == 0 ? end - 1 : at;
    }

    /** Moves what is unread to the front and reads more. False if the buffer is full or the text has ended. */
    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int read = end == buffer.length ? 0 : reader.read(buffer, end, buffer.length - end);
        end += Math.max(0, read);
        return read > 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
