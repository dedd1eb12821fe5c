package mpigrade.model.result;

import java.util.List;
import mpigrade.model.Finding;
import org.jspecify.annotations.Nullable;

/**
 * How long a run would take with a core for each rank. All times are in seconds.
 *
 * @param margin how much of a rank's work, in this language, may be no more than starting, reading and printing
 * @param speedUp against one rank, where a run on one rank is there to compare with
 * @param longestPath for each slice of the timeline, the rank that the run's end was waiting for. A run that is too
 *     short to be worth drawing has no slices
 * @param lostTime notes on where time was lost, the greatest loss first
 */
public record Timing(
        double seconds,
        double margin,
        @Nullable Double speedUp,
        List<RankTime> ranks,
        List<Integer> longestPath,
        List<Finding> lostTime) {
    /** {@code busy} has the percentage of each slice of the timeline in which the rank worked. */
    public record RankTime(int rank, double work, double waiting, List<Integer> busy) {}

    public double work() {
        return ranks.stream().mapToDouble(RankTime::work).sum();
    }
}
