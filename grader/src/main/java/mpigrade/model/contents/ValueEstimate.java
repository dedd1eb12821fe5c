package mpigrade.model.contents;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Tells from a sample how many numbers there are in bytes of no stated type, such as a pickle. In doubt, it says fewer. */
public final class ValueEstimate {
    /** About what a pickled numpy scalar takes, which is the most roomy of the usual forms. */
    private static final int BYTES_IF_UNSEEN = 16;

    private static final double MOST = 0.8;

    private ValueEstimate() {}

    public static long of(Contents contents, long bytes) {
        ByteBuffer sample =
                ByteBuffer.wrap(HexFormat.of().parseHex(contents.hex())).order(ByteOrder.LITTLE_ENDIAN);
        if (sample.limit() == 0) {
            return bytes / BYTES_IF_UNSEEN;
        } else if (isRowOf(Float.BYTES, sample.limit(), sample::getFloat)) {
            return bytes / Float.BYTES;
        } else if (contents.isEncoded() || isRowOf(Double.BYTES, sample.limit(), sample::getDouble)) {
            return bytes / Double.BYTES;
        }
        return Math.min(bytes / Float.BYTES, contents.numbers().size() * bytes / sample.limit());
    }

    /** Whether, from some offset, most values of this width have an everyday size. Bytes read at the wrong width do not. */
    private static boolean isRowOf(int width, int length, IntToDoubleFunction valueAt) {
        int count = length / width - 1;
        return count > 0
                && IntStream.range(0, width)
                        .anyMatch(offset -> IntStream.range(0, count)
                                        .mapToDouble(i -> Math.abs(valueAt.applyAsDouble(offset + i * width)))
                                        .filter(size -> size > 1e-6 && size < 1e7)
                                        .count()
                                >= MOST * count);
    }
}
