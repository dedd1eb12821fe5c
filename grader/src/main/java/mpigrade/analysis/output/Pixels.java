package mpigrade.analysis.output;

import java.io.Closeable;
import java.io.IOException;
import mpigrade.util.Blob;

/** A picture's pixels, row by row from the top. */
interface Pixels extends Closeable {
    /** The brightest value of a channel. */
    int FULL = 65_535;

    /** Says why the bytes are no picture, as the end of a sentence. */
    final class Malformed extends IOException {
        Malformed(String reason) {
            super(reason);
        }
    }

    static Pixels of(Blob content) throws IOException {
        return content.slice(0, 2).text().matches("P[1-6]") ? new NetpbmPixels(content) : new DecodedPixels(content);
    }

    /** Such as "PNG". */
    String format();

    int width();

    int height();

    /** Puts the next pixel's red, green and blue into {@code colour}. */
    void next(int[] colour) throws IOException;
}
