package mpigrade.analysis.diagnosis;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Replay;
import mpigrade.analysis.trace.Replay.Stuck;
import mpigrade.analysis.trace.Routine.Kind;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;
import mpigrade.model.run.RunWatcher;

/** Ends a run once it is proven to be deadlocked. Waiting only prompts a look; it is never the evidence. */
public final class DeadlockWatcher implements RunWatcher {
    /** Idle rounds after which a rank is worth a look: when all the others wait too, and when some do not. */
    private static final int ALL_WAITING = 30;

    private static final int ONE_WAITING = 150;
    private static final int ROUNDS_IN_A_TURN = 40;
    private static final int TURNS_OF_A_STANDSTILL = 3;
    private static final long SHORT_LOG_BYTES = 200_000;
    private static final long LEAST_PAUSE_NANOS = 40_000_000;
    private static final Set<Kind> WAITING_KINDS = EnumSet.of(
            Kind.SEND,
            Kind.RECEIVE,
            Kind.EXCHANGE,
            Kind.PROBE,
            Kind.WAIT,
            Kind.COLLECTIVE,
            Kind.NEW_COMM,
            Kind.OPEN,
            Kind.TOGETHER,
            Kind.CLOSE);

    private long nextLook = System.nanoTime();
    private List<RankState> previous = List.of();
    private List<RankState> turnStart = List.of();
    private int idleTurns;

    @Override
    public boolean shouldStop(List<RankState> states, Records records) throws IOException {
        countIdleTurns(states);
        List<RankState> running =
                states.stream().filter(state -> state.phase() == Phase.RUNNING).toList();
        boolean suspicious = running.stream().anyMatch(state -> state.idleRounds() >= ONE_WAITING)
                || (!running.isEmpty() && running.stream().allMatch(state -> state.idleRounds() >= ALL_WAITING));
        long start = System.nanoTime();
        // A long log takes long to read, so it is read only when nothing moves at all.
        boolean worthReading = idleTurns >= TURNS_OF_A_STANDSTILL
                || states.stream().mapToLong(RankState::logLength).sum() < SHORT_LOG_BYTES;
        if (!suspicious || !worthReading || start - nextLook < 0) {
            return false;
        }
        Trace trace = Trace.of(records.read());
        NavigableMap<Integer, Stuck> stuck = Replay.now(trace);
        // A rank that is only passing through a call might get out of it by buffering, which has a story of its own.
        boolean deadlocked = !stuck.isEmpty()
                && stuck.keySet().stream()
                        .allMatch(rank -> trace.ranks().get(rank).log().state().idleRounds() > 0);
        long end = System.nanoTime();
        nextLook = end + Math.max(LEAST_PAUSE_NANOS, 5 * (end - start));
        return deadlocked
                || CollectiveFaults.exist(trace)
                || (idleTurns >= TURNS_OF_A_STANDSTILL && !standstill(trace).isEmpty());
    }

    /** A turn passes when every running rank has itself looked for work many times, and none has found any. */
    private void countIdleTurns(List<RankState> states) {
        boolean moved = previous.isEmpty()
                || IntStream.range(0, states.size())
                        .anyMatch(rank ->
                                states.get(rank).calls() != previous.get(rank).calls()
                                        || states.get(rank).idleRounds()
                                                < previous.get(rank).idleRounds());
        boolean turned = !moved
                && IntStream.range(0, states.size())
                        .allMatch(rank -> states.get(rank).ended()
                                || states.get(rank).idleRounds()
                                        >= turnStart.get(rank).idleRounds() + ROUNDS_IN_A_TURN);
        if (moved || turned) {
            idleTurns = moved ? 0 : idleTurns + 1;
            turnStart = states;
        }
        previous = states;
    }

    /**
     * The proof for when the log is capped or a wildcard leaves it open: every rank that could send is in a call that
     * waits for another rank, and MPI has long had nothing to deliver to any of them.
     */
    static NavigableMap<Integer, Stuck> standstill(Trace trace) {
        NavigableMap<Integer, Stuck> stuck = new TreeMap<>();
        if (!trace.ordered() || (trace.paired() && !trace.capped())) {
            return stuck;
        }
        for (RankHistory rank : trace.ranks()) {
            Call call = rank.log().current();
            RankState state = rank.log().state();
            if (state.phase().compareTo(Phase.IN_FINALIZE) >= 0) {
                continue;
            }
            boolean spawned = rank.log().hasCalled("Comm_spawn");
            if (call == null || !WAITING_KINDS.contains(call.routine().kind()) || state.hasOtherThreads() || spawned) {
                return new TreeMap<>();
            }
            stuck.put(call.rank(), new Stuck(call, List.of(), List.of()));
        }
        return stuck;
    }
}
