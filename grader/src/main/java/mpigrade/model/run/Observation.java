package mpigrade.model.run;

import java.util.List;
import mpigrade.model.Limit;
import org.jspecify.annotations.Nullable;

/**
 * All that came out of one run, as it stood just before its processes were ended. Lists are by rank.
 *
 * @param exceeded the limit that it passed, if any
 * @param mpirunStatus its exit status if it ended by itself, which it does only on an abort or a failed launch
 */
public record Observation(
        List<RankRecord> ranks,
        List<String> stdout,
        List<String> stderr,
        SourceLines lines,
        @Nullable Limit exceeded,
        @Nullable Integer mpirunStatus,
        String mpirunOutput,
        double seconds) {
    /** Every rank had done its work, and one never came out of MPI's own clearing up. */
    public boolean failedInFinalize() {
        return ranks.stream().allMatch(rank -> rank.state().phase().compareTo(RankState.Phase.IN_FINALIZE) >= 0)
                && ranks.stream().anyMatch(rank -> rank.state().phase() == RankState.Phase.IN_FINALIZE);
    }
}
