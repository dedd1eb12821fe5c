package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.stream.IntStream;
import mpigrade.model.Limit;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;
import mpigrade.util.GraderException;
import org.apache.commons.lang3.StringUtils;

/** Tells a run that MPI could not start from one that the program spoilt. */
final class FailedLaunch {
    private FailedLaunch() {}

    static void throwIfSo(Observation run) {
        List<RankState> states = run.ranks().stream().map(RankRecord::state).toList();
        int failed = IntStream.range(0, states.size())
                .filter(rank -> states.get(rank).crashed())
                .filter(rank -> !states.get(rank).started() || states.get(rank).phase() == Phase.IN_INIT)
                .findFirst()
                .orElse(-1);
        // One rank that dies before MPI_Init can make the others fail in it.
        boolean programsFault = states.stream()
                .anyMatch(state -> state.started() && state.endedEarly() && state.phase() != Phase.IN_INIT);
        boolean neverBegan = (run.mpirunStatus() != null || run.exceeded() == Limit.TIME)
                && states.stream().allMatch(state -> !state.started() || state.phase() == Phase.IN_INIT);
        if (!programsFault && (failed >= 0 || neverBegan)) {
            String said = run.mpirunOutput() + run.stderr().get(Math.max(0, failed));
            throw new GraderException("MPI could not start the ranks. `grade.sh doctor` checks the installation, and"
                    + " --plain-launch suits unusual ones.\n" + StringUtils.abbreviate(said.strip(), 1500));
        }
    }
}
