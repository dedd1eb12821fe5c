package mpigrade.analysis.timing;

import org.jspecify.annotations.Nullable;

/**
 * The chain of work and messages that decides some moment, from its end backwards: it has been on {@code core} since
 * {@code since}. The other components add up the whole chain's time on the network.
 */
record LongestPath(
        @Nullable LongestPath earlier, int core, double since, long messages, double latency, double transfer) {
    /** Steps shorter than this part of the time so far are merged, so that a chain stays short however long the run. */
    private static final double FINEST_STEP = 0.002;

    static LongestPath startingOn(int core) {
        return new LongestPath(null, core, 0, 0, 0, 0);
    }

    LongestPath withMessages(int count, double moreLatency, double moreTransfer) {
        return new LongestPath(earlier, core, since, messages + count, latency + moreLatency, transfer + moreTransfer);
    }

    LongestPath movedTo(int next, double now) {
        if (next == core) {
            return this;
        }
        return now - since < FINEST_STEP * now
                ? new LongestPath(earlier, next, since, messages, latency, transfer)
                : new LongestPath(this, next, now, messages, latency, transfer);
    }

    int coreAt(double seconds) {
        LongestPath step = this;
        while (step.since > seconds && step.earlier != null) {
            step = step.earlier;
        }
        return step.core;
    }
}
