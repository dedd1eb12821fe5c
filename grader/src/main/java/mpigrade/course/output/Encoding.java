package mpigrade.course.output;

import java.util.Locale;

/** What an output is made of, which decides how it is cut up for comparing. */
public enum Encoding {
    /** Words, numbers and punctuation, line by line. */
    LINES(0),
    /** The same, wherever the lines break. */
    TOKENS(0),
    /** Characters. */
    EXACT(0),
    PICTURE(0),
    BYTES(1),
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    UINT64(8),
    FLOAT32(4),
    FLOAT64(8);

    private final int width;

    Encoding(int width) {
        this.width = width;
    }

    /** The bytes of one binary number. */
    public int width() {
        return width;
    }

    public boolean isBinary() {
        return width > 0;
    }

    public boolean isText() {
        return !isBinary() && this != PICTURE;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
