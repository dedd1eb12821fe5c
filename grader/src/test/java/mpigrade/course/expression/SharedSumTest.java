package mpigrade.course.expression;

import static mpigrade.model.contents.SampleContents.doubles;
import static mpigrade.model.contents.SampleContents.ints;
import static mpigrade.model.contents.SampleContents.scrambled;
import static mpigrade.model.contents.SampleContents.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import mpigrade.model.contents.Contents;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedSumTest {
    /** What a rank sends to its right in a step. */
    private interface Sending extends BiFunction<Integer, Integer, Contents> {}

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 64})
    void rightWaysRoundARingTellEveryRankTheSum(int size) {
        List<Sending> ways = List.of(
                (rank, step) -> ints(Math.floorMod(rank - step, size)),
                (rank, step) -> doubles(seen(rank, step, size).sum()),
                (rank, step) -> ints(seen(rank, step, size).toArray()),
                (rank, step) -> text("step " + step + ": " + Math.floorMod(rank - step, size)),
                (rank, step) -> text("rank " + (char) ('A' + Math.floorMod(rank - step, size) % 26) + "!".repeat(step)),
                (rank, step) -> scrambled(Math.floorMod(rank - step, size)));
        assertThat(ways).map(way -> learners(size, size - 1, way).size()).containsOnly(size);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 64})
    void dummyDataLeavesSomeRankWithoutIt(int size) {
        Random random = new Random(1);
        List<Sending> fakes = List.of(
                (rank, step) -> ints(0),
                (rank, step) -> ints(1),
                (rank, step) -> ints(rank),
                (rank, step) -> ints(step),
                (rank, step) -> ints(size * (size - 1) / 2),
                (rank, step) -> ints(IntStream.range(0, size).toArray()),
                (rank, step) -> ints(100 + 7 * Math.floorMod(rank - step, size)),
                (rank, step) -> ints(random.nextInt(100)),
                (rank, step) -> text("hello" + "!".repeat(step)),
                (rank, step) -> scrambled(5),
                (rank, step) -> scrambled(rank));
        assertThat(fakes).map(fake -> learners(size, size, fake).size()).doesNotContain(size);
    }

    @Test
    void oneNumberAgainAndAgainDoesNotAddUpToTheSum() {
        assertThat(learners(5, 1000, (rank, step) -> ints(1))).isEmpty();
    }

    @Test
    void aLoopCounterNeverPassesForTheValues() {
        assertThat(learners(5, 500, (rank, step) -> ints(step))).isEmpty();
    }

    @Test
    void eachValueMayMakeItsOwnLapAlthoughAllRanksThenSendAlike() {
        List<Delivery> laps = new ArrayList<>();
        for (int time = 0; time < 25; time++) {
            int value = time / 5;
            laps.add(new Delivery((value + time) % 5, time, (value + time + 1) % 5, time, ints(value)));
        }
        assertThat(SharedSum.learners(ranks(5), ranks(5), laps)).hasSize(5);
    }

    @Property(seed = "1", tries = 200)
    void sumsUpAnyTreeAndBackTellEveryRank(
            @ForAll @Size(min = 1, max = 20) List<@IntRange(max = 9) Integer> values, @ForAll long seed) {
        Random random = new Random(seed);
        int[] sums = values.stream().mapToInt(value -> value).toArray();
        int total = IntStream.of(sums).sum();
        List<Delivery> deliveries = new ArrayList<>();
        for (int child = sums.length - 1; child > 0; child--) {
            int parent = random.nextInt(child);
            deliveries.add(new Delivery(child, -child, parent, -child, ints(sums[child])));
            deliveries.add(new Delivery(parent, child, child, child, ints(total)));
            sums[parent] += sums[child];
        }
        assertThat(SharedSum.learners(ranks(sums.length), values, deliveries)).hasSize(sums.length);
    }

    @Test
    void deliveriesThatWaitForEachOtherAreStillFollowed() {
        List<Delivery> cycle = List.of(new Delivery(0, 2, 1, 1, ints(4)), new Delivery(1, 2, 0, 1, ints(5)));
        assertThat(SharedSum.learners(ranks(2), List.of(4, 5), cycle)).hasSize(2);
    }

    private static IntStream seen(int rank, int step, int size) {
        return IntStream.rangeClosed(0, step).map(back -> Math.floorMod(rank - back, size));
    }

    private static List<Integer> learners(int size, int steps, Sending sending) {
        List<Delivery> deliveries = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            for (int rank = 0; rank < size; rank++) {
                deliveries.add(new Delivery(rank, step, (rank + 1) % size, step, sending.apply(rank, step)));
            }
        }
        return SharedSum.learners(ranks(size), ranks(size), deliveries);
    }

    private static List<Integer> ranks(int size) {
        return IntStream.range(0, size).boxed().toList();
    }
}
