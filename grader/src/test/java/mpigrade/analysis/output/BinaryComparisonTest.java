package mpigrade.analysis.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryComparisonTest {
    @TempDir
    Path folder;

    private static Blob floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return Blob.of(bytes.array());
    }

    private static Blob longs(ByteOrder order, long... values) {
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.length).order(order);
        bytes.asLongBuffer().put(values);
        return Blob.of(bytes.array());
    }

    @Test
    void realsGoByTheirValue() {
        SampleOutput exact = SampleOutput.with(folder, "compare: float32");
        assertThat(exact.difference(floats(-0f, 0f, Float.NaN), floats(0f, -0f, Float.NaN)))
                .isEmpty();
        assertThat(exact.difference(floats(1), floats(Math.nextUp(1f)))).isPresent();

        SampleOutput near = SampleOutput.with(folder, "compare: float32, relative: 1e-3");
        assertThat(near.difference(floats(1000, 1), floats(1000.9f, 1))).isEmpty();
        assertThat(near.difference(floats(1000, 1), floats(1000, 1.01f))).isPresent();
        assertThat(near.difference(floats(1), floats(Float.NaN))).isPresent();
    }

    @Test
    void integersAreExactTo64BitsInEitherByteOrder() {
        ByteOrder big = ByteOrder.BIG_ENDIAN;
        assertThat(SampleOutput.with(folder, "compare: int64, byteOrder: big, within: 1")
                        .difference(
                                longs(big, Long.MAX_VALUE, Long.MAX_VALUE),
                                longs(big, Long.MAX_VALUE - 1, Long.MAX_VALUE - 2))
                        .orElseThrow()
                        .message())
                .contains("index 1 (byte 8)", "9223372036854775805 in place of 9223372036854775807");
        assertThat(SampleOutput.with(folder, "compare: uint64")
                        .difference(longs(ByteOrder.LITTLE_ENDIAN, -1), longs(ByteOrder.LITTLE_ENDIAN, -2))
                        .orElseThrow()
                        .message())
                .contains("18446744073709551614 in place of 18446744073709551615");
    }

    @Test
    void showsTheNeighboursAndTheLength() {
        SampleOutput output = SampleOutput.with(folder, "compare: float32");
        assertThat(output.difference(floats(1, 2, 3, 4, 5, 6, 7), floats(1, 2, 3, 9, 5, 6, 7))
                        .orElseThrow()
                        .actual())
                .isEqualTo("... 2.0 3.0 [9.0] 5.0 6.0 ...");
        assertThat(output.difference(floats(1, 2), floats(1, 2).slice(0, 6))
                        .orElseThrow()
                        .message())
                .contains("byte 4", "6 bytes in place of 8");
    }

    @Test
    void aHeaderMustBeEqualWhateverTheTolerance() {
        SampleOutput output = SampleOutput.with(folder, "compare: float32, headerBytes: 2, within: 5");
        Blob expected = Blob.joined(List.of(Blob.of("ab"), floats(1)));
        assertThat(output.difference(expected, Blob.joined(List.of(Blob.of("ab"), floats(2)))))
                .isEmpty();
        assertThat(output.difference(expected, Blob.joined(List.of(Blob.of("ac"), floats(1)))))
                .isPresent();
    }

    @Test
    void moreValuesThanAreSortedInMemoryAreComparedInAnyOrder() {
        long[] rising = LongStream.range(0, 500_000).map(value -> 10 * value).toArray();
        long[] falling = Arrays.stream(rising).map(value -> 4_999_991 - value).toArray();
        SampleOutput output = SampleOutput.of(Encoding.INT64, true, 1.0);
        Blob expected = longs(ByteOrder.LITTLE_ENDIAN, rising);
        assertThat(output.difference(expected, longs(ByteOrder.LITTLE_ENDIAN, falling)))
                .isEmpty();

        falling[7] = -5;
        assertThat(output.difference(expected, longs(ByteOrder.LITTLE_ENDIAN, falling))
                        .orElseThrow()
                        .message())
                .contains("lacks 4999920", "has -5 at index 7");
    }

    @Test
    void anExpressionGivesTheBytes() {
        Matching matching = SampleOutput.with(folder, "compare: int64").matching();
        assertThat(ValueBytes.of(List.of(1.0, List.of(new BigInteger("9007199254740993"))), matching)
                        .sha256())
                .isEqualTo(longs(ByteOrder.LITTLE_ENDIAN, 1, 9007199254740993L).sha256());
    }
}
