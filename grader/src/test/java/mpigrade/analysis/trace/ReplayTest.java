package mpigrade.analysis.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

    @Property(seed = "4")
    void smallPartsHoldEachCallAndMessageOnce(@ForAll long seed) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(random);
        IntStream.range(0, 10).forEach(round -> addSafeSteps(ranks, random));
        List<String> whole = new ArrayList<>();
        list(finished(ranks), whole);
        List<String> inParts = new ArrayList<>();
        Trace last = readInParts(ranks, part -> list(part, inParts));
        list(last, inParts);
        assertThat(inParts.stream().sorted()).isEqualTo(whole.stream().sorted().toList());
        assertThat(Replay.withoutBuffering(last)).isEmpty();
        assertThat(last.complete()).isTrue();
    }

    @Property(seed = "5")
    void sendsHeadToHeadAreFoundInAnyPart(@ForAll long seed) {
        Random random = new Random(seed);
        List<SimulatedRank> ranks = ranks(random);
        IntStream.range(0, 5).forEach(round -> addSafeSteps(ranks, random));
        ranks.get(0).send(1, 5).receive(1, 5, false);
        ranks.get(1).send(0, 5).receive(0, 5, false);
        ranks.forEach(rank -> IntStream.range(0, 30).forEach(step -> rank.barrier()));
        assertThat(Replay.withoutBuffering(readInParts(ranks, part -> {}))).containsKeys(0, 1);
    }

    private static Trace readInParts(List<SimulatedRank> ranks, Consumer<Trace> listener) {
        return new TraceReader(ranks.stream().map(SimulatedRank::finished).toList(), 1, 3)
                .read(Long.MAX_VALUE, listener);
    }

    private static void list(Trace part, List<String> seen) {
        part.ranks().forEach(rank -> rank.log().calls().forEach(call -> seen.add(place(call))));
        part.sends()
                .forEach(send -> seen.add(
                        place(send.call()) + " to " + place(send.partner().call())));
        part.gatherings()
                .forEach(all -> seen.add(all.contributions().stream()
                        .map(each -> place(each.call()))
                        .toList()
                        .toString()));
    }

    private static String place(Call call) {
        return call.rank() + ":" + call.index();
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
