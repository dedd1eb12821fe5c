package mpigrade.analysis.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TypedDataTest {
    private static final List<TypeSignature> BASIC = List.of(basic("int", 4), basic("int", 8), basic("real", 8));
    private static final Call MAKER = new Call(0, 0, new long[Call.FIRST_ARGUMENT]);

    /** Some data, and its basic values spelled out one by one. */
    private record Sample(TypedData data, List<TypeSignature> values) {}

    @Property(seed = "1", tries = 2000)
    void agreesExactlyWhenOneListOfValuesBeginsTheOther(@ForAll long seed) {
        Random random = new Random(seed);
        Sample one = sample(random, 2);
        Sample other = sample(random, 2);
        int common = Math.min(one.values().size(), other.values().size());
        boolean expected = one.values().subList(0, common).equals(other.values().subList(0, common));

        assertThat(one.data().agreesWith(other.data())).isEqualTo(expected);
        assertThat(other.data().agreesWith(one.data())).isEqualTo(expected);
    }

    @Property(seed = "2")
    void agreesWithItsOwnValuesHoweverTheyAreGrouped(@ForAll long seed) {
        Sample sample = sample(new Random(seed), 3);
        long[] ones = sample.values().stream().mapToLong(value -> 1).toArray();
        TypeSignature flat =
                TypeSignature.struct(sample.values(), ones, sample.data().bytes(), MAKER);

        assertThat(sample.data().agreesWith(new TypedData(flat, 1))).isTrue();
    }

    @Property(seed = "3")
    void rawBytesAndUnknownTypesAgreeWithAnything(@ForAll long seed) {
        TypedData data = sample(new Random(seed), 2).data();

        assertThat(data.agreesWith(new TypedData(basic("byte", 1), 100))).isTrue();
        assertThat(data.agreesWith(new TypedData(TypeSignature.UNKNOWN, 1))).isTrue();
    }

    private static Sample sample(Random random, int depth) {
        TypeSignature type = BASIC.get(random.nextInt(BASIC.size()));
        List<TypeSignature> values = List.of(type);
        if (depth > 0 && random.nextInt(3) > 0) {
            List<Sample> fields = Stream.generate(() -> sample(random, depth - 1))
                    .limit(random.nextInt(1, 4))
                    .toList();
            values = fields.stream().flatMap(field -> field.values().stream()).toList();
            type = TypeSignature.struct(
                    fields.stream().map(field -> field.data().type()).toList(),
                    fields.stream().mapToLong(field -> field.data().count()).toArray(),
                    values.stream().mapToLong(TypeSignature::bytes).sum(),
                    MAKER);
        }
        int count = random.nextInt(4);
        return new Sample(
                new TypedData(type, count),
                Collections.nCopies(count, values).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private static TypeSignature basic(String family, int bytes) {
        return TypeSignature.predefined(new CallTable.Predefined(family + bytes, List.of(family)), bytes);
    }
}
