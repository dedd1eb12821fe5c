package mpigrade.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import mpigrade.model.contents.Contents;
import mpigrade.model.contents.ValueEstimate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ValueEstimateTest {
    @Property(seed = "1", tries = 100)
    void floatsAndDoublesAreToldApartAfterAnyHeader(
            @ForAll long seed,
            @ForAll boolean wide,
            @ForAll @IntRange(max = 200) int header,
            @ForAll @IntRange(min = 1, max = 100_000) int largest) {
        Random random = new Random(seed);
        ByteBuffer sample =
                ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN).position(header);
        while (sample.remaining() >= Double.BYTES) {
            float value = random.nextFloat(-largest, largest);
            sample = wide ? sample.putDouble(value) : sample.putFloat(value);
        }
        assertThat(ValueEstimate.of(new Contents(sample.array(), List.of(), false), 5000L * (wide ? 8 : 4)))
                .isEqualTo(5000);
    }
}
