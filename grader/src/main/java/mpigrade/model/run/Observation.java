package mpigrade.model.run;

import java.util.List;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import org.jspecify.annotations.Nullable;

/**
 * All that came out of one run, as it stood just before its processes were ended. Lists are by rank.
 *
 * @param stdout its head and tail alone, if it runs to many mebibytes; likewise {@code stderr}
 * @param output all of the standard output, and the files that were asked for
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
        double seconds,
        RunOutput output) {
    /** Every rank had done its work, and one never came out of MPI's own clearing up. */
    public boolean failedInFinalize() {
        return ranks.stream().allMatch(rank -> rank.state().phase().compareTo(RankState.Phase.IN_FINALIZE) >= 0)
                && ranks.stream().anyMatch(rank -> rank.state().phase() == RankState.Phase.IN_FINALIZE);
    }

    /** How much of one rank's stream fits into {@link #stdout} or {@link #stderr}. */
    public static int bytesKeptAsText(int ranks) {
        return Math.max(Limits.DEFAULT.outputBytes(), (8 << 20) / ranks);
    }
}
