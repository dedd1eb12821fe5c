package mpigrade.model.contents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import mpigrade.model.contents.Element.Kind;

/** What a message of a test holds. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is allocated here.
public final class SampleContents {
    private SampleContents() {}

    public static Contents ints(int... values) {
        return new Contents(bytesOf(values), List.of(new Element(Kind.SIGNED, 4, 1)), true);
    }

    public static Contents doubles(double... values) {
        ByteBuffer data = buffer(8 * values.length);
        Arrays.stream(values).forEach(data::putDouble);
        return new Contents(data.array(), List.of(new Element(Kind.REAL, 8, 1)), true);
    }

    public static Contents raw(byte[] bytes) {
        return new Contents(bytes, List.of(new Element(Kind.RAW, 1, 1)), true);
    }

    public static Contents text(String text) {
        return new Contents(text.getBytes(UTF_8), List.of(new Element(Kind.CHARACTER, 1, 1)), true);
    }

    /** The ints under a cipher that the grader cannot know. */
    public static Contents scrambled(int... values) {
        byte[] bytes = bytesOf(values);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= (byte) (0x91 + 7 * i);
        }
        return raw(bytes);
    }

    public static byte[] bytesOf(int... values) {
        ByteBuffer data = buffer(4 * values.length);
        Arrays.stream(values).forEach(data::putInt);
        return data.array();
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }
}
