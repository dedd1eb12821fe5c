package mpigrade.model.contents;

import java.nio.ByteBuffer;

/** {@code count} basic values in a row, each of {@code bytes} bytes. A datatype is a list of these. */
public record Element(Kind kind, int bytes, long count) {
    private static final boolean HAS_80_BIT_REALS =
            System.getProperty("os.arch").equals("amd64");

    public enum Kind {
        SIGNED,
        UNSIGNED,
        REAL,
        CHARACTER,
        RAW
    }

    static Element one(Kind kind, int bytes) {
        return new Element(kind, bytes, 1);
    }

    /** The value that starts at this offset: a Long, a Float or a Double. */
    Number read(ByteBuffer data, int at) {
        if (kind == Kind.REAL) {
            return switch (bytes) {
                case 2 -> Float.valueOf(halfPrecision(data.getShort(at)));
                case 4 -> Float.valueOf(data.getFloat(at));
                case 8 -> Double.valueOf(data.getDouble(at));
                default -> Double.valueOf(longDouble(data, at));
            };
        }
        long signed =
                switch (bytes) {
                    case 1 -> data.get(at);
                    case 2 -> data.getShort(at);
                    case 4 -> data.getInt(at);
                    default -> data.getLong(at);
                };
        return kind == Kind.SIGNED || bytes >= 8 ? signed : signed & ((1L << (8 * bytes)) - 1);
    }

    /** Its exponent and fraction are moved to a float's places, and the difference in the exponent's bias made up. */
    private static float halfPrecision(short bits) {
        return Math.copySign(Math.scalb(Float.intBitsToFloat((bits & 0x7fff) << 13), 127 - 15), bits);
    }

    /** Both formats have a sign and 15 bits of exponent. x86 stores the fraction's leading 1, and the others do not. */
    private static double longDouble(ByteBuffer data, int at) {
        short head = data.getShort(at + (HAS_80_BIT_REALS ? 8 : 14));
        long fraction = HAS_80_BIT_REALS ? data.getLong(at) >>> 1 : 1L << 62 | data.getLong(at + 6) >>> 2;
        double size = Math.scalb((double) fraction, (head & 0x7fff) - 16383 - 62);
        return head < 0 ? -size : size;
    }
}
