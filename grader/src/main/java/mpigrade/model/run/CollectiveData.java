package mpigrade.model.run;

import java.util.List;
import java.util.Map;
import mpigrade.model.run.Activity.Payload;

/** What the members gave to one collective operation. It is compared by identity, which keeps a long run's facts cheap. */
public final class CollectiveData {
    /** {@code to} are the ranks that get it, or a result that it goes into. */
    public record Part(int from, List<Integer> to, Payload sent) {}

    private final String operator;
    private final List<Part> parts;
    private final Map<Integer, Long> callIndexes;

    public CollectiveData(String operator, List<Part> parts, Map<Integer, Long> callIndexes) {
        this.operator = operator;
        this.parts = parts;
        this.callIndexes = callIndexes;
    }

    /** Such as "MPI_SUM"; empty if it has none. */
    public String operator() {
        return operator;
    }

    public List<Part> parts() {
        return parts;
    }

    /** How many calls that member had made before this one; 0 if nothing was sampled. */
    public long calledAt(int rank) {
        return callIndexes.getOrDefault(rank, 0L);
    }
}
