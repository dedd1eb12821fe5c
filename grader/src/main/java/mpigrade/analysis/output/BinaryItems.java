package mpigrade.analysis.output;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import org.jspecify.annotations.Nullable;

/** Reads a binary output's numbers. A byte of its header, or one that is left over at the end, is an item too. */
final class BinaryItems implements Item.Source {
    private static final int NEIGHBOURS = 2;

    private final Blob content;
    private final Matching matching;
    private final InputStream in;
    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private long offset;

    BinaryItems(Blob content, Matching matching) throws IOException {
        this.content = content;
        this.matching = matching;
        this.in = content.open();
    }

    @Override
    public @Nullable Item next() throws IOException {
        boolean inHeader = offset < matching.headerBytes();
        if (!buffer.hasRemaining()) {
            buffer = wrap(in.readNBytes(inHeader ? matching.headerBytes() : 1 << 16));
        }
        if (!buffer.hasRemaining()) {
            return null;
        }
        int before = buffer.position();
        Item item = new BinaryItem(inHeader ? hex(buffer.get()) : read(buffer), offset);
        offset += buffer.position() - before;
        return item;
    }

    private Object read(ByteBuffer from) {
        if (from.remaining() < matching.encoding().width()) {
            return hex(from.get());
        }
        return switch (matching.encoding()) {
            case INT8 -> Long.valueOf(from.get());
            case UINT8 -> Long.valueOf(Byte.toUnsignedLong(from.get()));
            case INT16 -> Long.valueOf(from.getShort());
            case UINT16 -> Long.valueOf(from.getChar());
            case INT32 -> Long.valueOf(from.getInt());
            case UINT32 -> Long.valueOf(Integer.toUnsignedLong(from.getInt()));
            case INT64 -> Long.valueOf(from.getLong());
            case UINT64 -> unsigned(from.getLong());
            // Adding zero turns -0.0 into 0.0.
            case FLOAT32 -> Float.valueOf(from.getFloat() + 0f);
            case FLOAT64 -> Double.valueOf(from.getDouble() + 0.0);
            default -> hex(from.get());
        };
    }

    private static Number unsigned(long bits) {
        return bits >= 0 ? Long.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
    }

    private static String hex(byte value) {
        return "0x" + HexFormat.of().toHexDigits(value);
    }

    private ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(matching.byteOrder());
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private final class BinaryItem implements Item {
        private final Object value;
        private final long start;

        BinaryItem(Object value, long start) {
            this.value = value;
            this.start = start;
        }

        @Override
        public Object value() {
            return value;
        }

        @Override
        public String place() {
            return value instanceof Number ? "index " + index() + " (byte " + start + ")" : "byte " + start;
        }

        @Override
        public String shown() {
            return value instanceof Number ? value.toString() : "the byte " + value;
        }

        @Override
        public String context() throws IOException {
            if (start < matching.headerBytes()) {
                return value.toString();
            }
            int width = matching.encoding().width();
            long first = Math.max(0, index() - NEIGHBOURS);
            long from = matching.headerBytes() + first * width;
            long length = (index() - first + 1 + NEIGHBOURS) * width;
            ByteBuffer around = wrap(content.slice(from, length).bytes());
            List<String> words = new ArrayList<>(first > 0 ? List.of("...") : List.of());
            while (around.hasRemaining()) {
                words.add(from + around.position() == start ? "[" + read(around) + "]" : "" + read(around));
            }
            return String.join(" ", words) + (from + length < content.size() ? " ..." : "");
        }

        private long index() {
            return (start - matching.headerBytes()) / matching.encoding().width();
        }
    }
}
