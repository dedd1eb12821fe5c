package mpigrade.execution.launch;

import java.io.IOException;
import java.util.List;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Limits;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RunWatcher;

/** Decides when a run is over, from the ranks' own records: mpirun can hang, and would kill the evidence. */
final class Supervision implements Sandbox.Supervisor {
    /** After one rank has failed, the others get this long to show whether they fail too. */
    private static final long SETTLING_NANOS = 300_000_000;

    private static final int SETTLED_ROUNDS = 20;

    private final RecordFile file;
    private final Limits limits;
    private final RunWatcher watcher;
    private long firstFailure;
    private boolean stopped;
    private List<RankRecord> lastRecords = List.of();

    Supervision(RecordFile file, Limits limits, RunWatcher watcher) {
        this.file = file;
        this.limits = limits;
        this.watcher = watcher;
    }

    @Override
    public boolean shouldStop() throws IOException {
        stopped = isOver(file.states());
        return stopped;
    }

    private boolean isOver(List<RankState> states) throws IOException {
        if (states.stream().allMatch(RankState::ended) || Launcher.exceeded(states, limits) != null) {
            return true;
        }
        if (states.stream().noneMatch(RankState::endedEarly)) {
            return watcher.shouldStop(states, file::records);
        }
        firstFailure = firstFailure == 0 ? System.nanoTime() : firstFailure;
        return System.nanoTime() - firstFailure > SETTLING_NANOS
                || states.stream().allMatch(state -> state.ended() || state.idleRounds() >= SETTLED_ROUNDS);
    }

    @Override
    public void beforeStop() throws IOException {
        lastRecords = file.records();
    }

    boolean stopped() {
        return stopped;
    }

    List<RankRecord> lastRecords() {
        return lastRecords;
    }
}
