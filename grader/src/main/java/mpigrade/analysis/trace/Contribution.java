package mpigrade.analysis.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One rank's part in a collective operation.
 *
 * @param sent one entry for all peers, one for each, or none where it is unknown or does not matter on this rank
 * @param received likewise
 * @param operator "MPI_SUM", "a user-defined operator", or null if the operation has none
 */
public record Contribution(
        Call call,
        CollectiveOperation gathering,
        List<TypedData> sent,
        List<TypedData> received,
        @Nullable String operator)
        implements Operation {
    @Override
    public Comm comm() {
        return gathering.comm();
    }
}
