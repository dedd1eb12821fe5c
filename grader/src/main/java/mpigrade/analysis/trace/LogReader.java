package mpigrade.analysis.trace;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** Unpacks a rank's log, one record at a time. {@code pack} in log.c describes the packing. */
final class LogReader {
    static final int PLACES = 256;
    static final int WORDS_KEPT = 128;

    private final byte[] bytes;
    private final int end;
    private final long[][] table = new long[PLACES][];
    private int position;

    LogReader(ByteBuffer log) {
        bytes = log.array();
        position = log.arrayOffset();
        end = position + log.limit();
    }

    boolean hasNext() {
        return position < end;
    }

    /** Throws {@link IndexOutOfBoundsException} if the record is cut short. */
    long[] next() {
        int place = nextByte();
        if (table[place] == null) {
            table[place] = new long[WORDS_KEPT];
        }
        long[] last = table[place];
        // Eight words take at least one byte, which bounds what a damaged length can ask for.
        int length = (int) Objects.checkIndex(nextNumber(), Math.min(1 << 20, 8L * (end - position) + 1));
        long[] words = Arrays.copyOf(last, length);
        for (int start = 0; start < length; start += 8) {
            for (int differing = nextByte(); differing != 0; differing &= differing - 1) {
                int at = start + Integer.numberOfTrailingZeros(differing);
                long difference = nextNumber();
                words[at] += (difference >>> 1) ^ -(difference & 1);
                if (at < WORDS_KEPT) {
                    last[at] = words[at];
                }
            }
        }
        return words;
    }

    private int nextByte() {
        return bytes[Objects.checkIndex(position++, end)] & 0xff;
    }

    private long nextNumber() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            int part = nextByte();
            number |= (long) (part & 127) << shift;
            if (part < 128) {
                return number;
            }
        }
    }
}
