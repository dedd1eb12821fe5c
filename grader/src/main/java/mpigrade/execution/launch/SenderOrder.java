package mpigrade.execution.launch;

import java.util.Map;
import mpigrade.model.Limits;

/** The order in which MPI_ANY_SOURCE takes the senders whose messages are there (see wildcards.c). */
public enum SenderOrder {
    DOWNWARDS(-1, "from the highest rank down"),
    UPWARDS(1, "from the lowest rank up");

    private static final double LONGEST_WAIT_SECONDS = 2;

    private final int step;
    private final String description;

    SenderOrder(int step, String description) {
        this.step = step;
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** A rank's waiting for the other senders may use up only a small part of the time limit. */
    public Map<String, String> environment(Limits limits) {
        long nanos = (long) (Math.min(LONGEST_WAIT_SECONDS, limits.seconds() / 10) * 1e9);
        return Map.of("MPIGRADE_WILDCARD_STEP", "" + step, "MPIGRADE_WILDCARD_NANOS", "" + nanos);
    }
}
