package mpigrade.analysis.output;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import mpigrade.util.Blob;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/** Reads PBM, PGM and PPM, both as text and binary, which the JDK does not. */
final class NetpbmPixels implements Pixels {
    private static final List<String> NAMES = List.of("PBM", "PGM", "PPM");

    private final InputStream in;
    private final int magic;
    private final int width;
    private final int height;
    private final int maximum;
    private int column;
    private int bits;

    NetpbmPixels(Blob content) throws IOException {
        in = new UnsynchronizedBufferedInputStream.Builder()
                .setInputStream(content.open())
                .get();
        try {
            magic = in.readNBytes(2)[1] - '0';
            width = number();
            height = number();
            maximum = isBitmap() ? 1 : number();
            if (maximum < 1 || maximum > FULL) {
                throw new Malformed("its header gives " + maximum + " as the greatest value");
            }
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public String format() {
        return NAMES.get((magic - 1) % 3) + " (P" + magic + ")";
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void next(int[] colour) throws IOException {
        for (int channel = 0; channel < 3; channel++) {
            colour[channel] = channel == 0 || magic % 3 == 0 ? (int) ((long) sample() * FULL / maximum) : colour[0];
        }
        column = (column + 1) % width;
    }

    private boolean isBitmap() {
        return magic % 3 == 1;
    }

    /** In a bitmap, 1 is black. */
    private int sample() throws IOException {
        if (magic == 4) {
            bits = column % 8 == 0 ? nextByte() : bits << 1;
            return ~bits >> 7 & 1;
        }
        int value =
                switch (magic) {
                    case 1 -> '1' - afterSpace();
                    case 2, 3 -> number();
                    default -> maximum > 255 ? nextByte() << 8 | nextByte() : nextByte();
                };
        if (value < 0 || value > maximum) {
            throw new Malformed("a pixel is outside the range from 0 to " + maximum + " that its header gives");
        }
        return value;
    }

    /** Also takes the one character that ends the number. */
    private int number() throws IOException {
        int digit = afterSpace();
        long number = 0;
        do {
            number = number * 10 + digit - '0';
            if (digit < '0' || digit > '9' || number > Integer.MAX_VALUE) {
                throw new Malformed("it has something else where a whole number belongs");
            }
            digit = in.read();
        } while (digit >= 0 && !Character.isWhitespace(digit));
        return (int) number;
    }

    private int afterSpace() throws IOException {
        boolean inComment = false;
        while (true) {
            int character = nextByte();
            inComment = character == '#' || (inComment && character != '\n');
            if (!inComment && !Character.isWhitespace(character)) {
                return character;
            }
        }
    }

    private int nextByte() throws IOException {
        int value = in.read();
        if (value < 0) {
            throw new Malformed("it ends before its last pixel");
        }
        return value;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
