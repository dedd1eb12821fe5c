package mpigrade.analysis.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.analysis.trace.SimulatedRank;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.TraceReader;
import mpigrade.model.Finding;
import mpigrade.model.Network;
import mpigrade.model.result.Timing;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.SourceLines;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimeModelTest {
    private static final Network FREE = new Network(0, Double.POSITIVE_INFINITY);
    private static final Network SLOW = new Network(1, Double.POSITIVE_INFINITY);

    private static List<SimulatedRank> ranks(int count) {
        return Stream.generate(SimulatedRank::new).limit(count).toList();
    }

    private static Timing time(List<SimulatedRank> ranks, Network network) {
        List<RankRecord> records = ranks.stream().map(SimulatedRank::finished).toList();
        TimeModel model = new TimeModel(records, new SourceLines(List.of(), Map.of()), network);
        Trace last = new TraceReader(records).read(Long.MAX_VALUE, model::add);
        model.add(last);
        assertThat(model.obstacle(last)).isEmpty();
        return model.timing();
    }

    @Test
    void theBusiestRankDecidesAndIsNamed() {
        List<SimulatedRank> ranks = ranks(4);
        IntStream.range(0, 4)
                .forEach(rank -> ranks.get(rank).work(rank == 2 ? 7 : 1).barrier());
        Timing timing = time(ranks, FREE);
        assertThat(timing.seconds()).isEqualTo(7);
        assertThat(timing.ranks()).extracting(Timing.RankTime::waiting).containsExactly(6.0, 6.0, 0.0, 6.0);
        assertThat(timing.longestPath()).containsOnly(2);
        assertThat(timing.ranks().get(0).busy()).startsWith(100).endsWith(0);
        assertThat(timing.lostTime())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .startsWith("Rank 2 does 70% of the work");
    }

    @Property(seed = "1", tries = 50)
    void aPipelineTakesItsItemsAndItsStages(
            @ForAll @IntRange(min = 1, max = 9) int stages, @ForAll @IntRange(min = 1, max = 5000) int items) {
        assertThat(time(pipeline(stages, items), FREE).seconds()).isCloseTo(items + stages - 1, within(1e-6));
    }

    private static List<SimulatedRank> pipeline(int stages, int items) {
        List<SimulatedRank> ranks = ranks(stages);
        for (int step = 0; step < items * stages; step++) {
            int rank = step % stages;
            if (rank > 0) {
                ranks.get(rank).receive(rank - 1, 0, false);
            }
            ranks.get(rank).work(1);
            if (rank + 1 < stages) {
                ranks.get(rank).send(rank + 1, 0);
            }
        }
        return ranks;
    }

    @Test
    void aChainIsNamedAndTheLongestPathFollowsIt() {
        Timing timing = time(pipeline(4, 1), FREE);
        assertThat(timing.lostTime()).extracting(Finding::kind).containsExactly("serial_chain");
        assertThat(timing.longestPath()).isSorted().contains(0, 1, 2, 3);
    }

    @Test
    void onASlowNetworkATreeBeatsALine() {
        List<SimulatedRank> line = ranks(8);
        List<SimulatedRank> tree = ranks(8);
        List<SimulatedRank> gather = ranks(8);
        for (int rank = 1; rank < 8; rank++) {
            int parent = rank - Integer.highestOneBit(rank);
            line.get(0).send(rank, 0);
            line.get(rank).receive(0, 0, false);
            tree.get(parent).send(rank, 0);
            tree.get(rank).receive(parent, 0, false);
            gather.get(rank).send(0, 0);
            gather.get(0).receive(rank, 0, false);
        }
        assertThat(time(line, SLOW).seconds()).isEqualTo(7);
        assertThat(time(gather, SLOW).seconds()).isEqualTo(7);
        assertThat(time(tree, SLOW).seconds()).isEqualTo(3);
        assertThat(time(line, SLOW).lostTime().get(0).message())
                .startsWith("100% of the time is latency in 7 small messages");
    }

    /** However unfairly the real scheduler gave the tasks out, each goes to the modelled worker that is free first. */
    @Property(seed = "2", tries = 200)
    void tasksFollowTheModelledClock(@ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int workers) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(workers + 1);
        PriorityQueue<Integer> freeAt = new PriorityQueue<>(Collections.nCopies(workers, 0));
        for (int task = 0; task < 40 + workers; task++) {
            int worker = task < 40 ? 1 + random.nextInt(1 + random.nextInt(workers)) : task - 39;
            int length = task < 40 ? random.nextInt(1, 10) : 0;
            ranks.get(0).receive(worker, 0, true).send(worker, 0);
            ranks.get(worker).send(0, 0).receive(0, 0, false).work(length);
            freeAt.add(freeAt.remove() + length);
        }
        assertThat(time(ranks, FREE).seconds()).isCloseTo(Collections.max(freeAt), within(1e-6));
    }

    @Test
    void neitherSlowingOneRankNorRepeatingWorkIsCounted() {
        assertThat(Scaling.counted(1, 1.05, 0.13, 1)).isEqualTo(1);
        assertThat(Scaling.counted(8, 1, 1, 1)).as("slow on one rank").isEqualTo(1);
        assertThat(Scaling.counted(1, 8, 1, 1)).as("repeated on every rank").isEqualTo(1);
        assertThat(Scaling.counted(8, 8, 1, 1)).as("both").isEqualTo(1);
        assertThat(Scaling.counted(3, 4, 1, 1)).as("both, but less").isEqualTo(1);
        assertThat(Scaling.counted(2, 2, 0.25, 1))
                .as("a slower but honest loop")
                .isEqualTo(2);
    }
}
