package mpigrade.analysis.diagnosis;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Replay;
import mpigrade.analysis.trace.Replay.Stuck;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Limits;

/**
 * Loops around MPI_Test or MPI_Iprobe that nobody will answer. Such a loop could still count its tries and give up, so
 * it is called a deadlock only once the time limit has failed the run anyway.
 */
final class PollingLoops {
    private PollingLoops() {}

    /** Empty unless every rank has finished or is stuck, since a loop may poll for more than its last poll shows. */
    static NavigableMap<Integer, Stuck> stuck(Trace trace, Limits limits) {
        trace.ranks().stream()
                .filter(rank -> rank.log().state().pollingSeconds() >= Math.min(1, limits.seconds() / 4))
                .forEach(RankHistory::awaitRepeatedPoll);
        NavigableMap<Integer, Stuck> stuck = Replay.now(trace);
        boolean nobodyLeft = IntStream.range(0, trace.ranks().size())
                .allMatch(rank ->
                        stuck.containsKey(rank) || trace.ranks().get(rank).log().isFinished());
        return nobodyLeft ? stuck : new TreeMap<>();
    }
}
