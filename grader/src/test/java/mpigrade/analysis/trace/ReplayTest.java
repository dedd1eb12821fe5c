package mpigrade.analysis.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mpigrade.model.run.RankRecord;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReplayTest {
    @Property(seed = "1")
    void aSafeProgramIsNotAccusedAtAnyMoment(@ForAll long seed) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(random);
        List<RankRecord> moment = new ArrayList<>();
        addSafeSteps(ranks, random);
        // Each rank's record is read at a moment of its own, so any mixture of them can be seen.
        ranks.forEach(rank -> moment.add(
                random.nextInt(4) == 0
                        ? rank.finished()
                        : rank.after(random.nextInt(rank.made() + 1), random.nextInt(4) > 0)));

        assertThat(Replay.now(Trace.of(moment))).isEmpty();
        assertThat(Replay.withoutBuffering(finished(ranks))).isEmpty();
    }

    @Property(seed = "2")
    void aRingOfReceivesIsFoundAfterAnySafeStart(@ForAll long seed) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(random);
        addSafeSteps(ranks, random);
        List<RankRecord> moment = new ArrayList<>();
        for (int rank = 0; rank < ranks.size(); rank++) {
            SimulatedRank waiting = ranks.get(rank).receive((rank + 1) % ranks.size(), 0, false);
            moment.add(waiting.after(waiting.made() - 1, true));
        }

        assertThat(Replay.now(Trace.of(moment))).hasSameSizeAs(ranks);
    }

    @Property(seed = "3")
    void sendsHeadToHeadAreFoundAfterAnySafeStart(@ForAll long seed) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(random);
        addSafeSteps(ranks, random);
        ranks.get(0).send(1, 0).receive(1, 0, false);
        ranks.get(1).send(0, 0).receive(0, 0, false);

        assertThat(Replay.withoutBuffering(finished(ranks))).containsOnlyKeys(0, 1);
    }

    private static List<SimulatedRank> ranks(Random random) {
        return Stream.generate(SimulatedRank::new).limit(random.nextInt(2, 6)).toList();
    }

    /** Steps that all ranks take in one common order need no buffering. A wildcard has a tag of its own. */
    private static void addSafeSteps(List<SimulatedRank> ranks, Random random) {
        for (int step = random.nextInt(30); step > 0; step--) {
            int from = random.nextInt(ranks.size());
            int to = random.nextInt(ranks.size());
            boolean wildcard = random.nextInt(4) == 0;
            int tag = wildcard ? 10 + step : random.nextInt(2);
            if (from == to) {
                ranks.forEach(SimulatedRank::barrier);
            } else {
                ranks.get(from).send(to, tag);
                ranks.get(to).receive(from, tag, wildcard);
            }
        }
    }

    private static Trace finished(List<SimulatedRank> ranks) {
        return Trace.of(ranks.stream().map(SimulatedRank::finished).toList());
    }
}
