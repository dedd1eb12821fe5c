package mpigrade.analysis.trace;

import java.util.List;
import java.util.Objects;
import mpigrade.model.run.Activity;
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

    /** All that this member gives, its own share included. */
    public long bytesSent() {
        String name = call.routine().blockingName();
        boolean spreads = name.startsWith("Scatter") || name.contains("lltoall") || name.startsWith("Reduce_scatter");
        return name.equals("Bcast") && !isRoot() ? 0 : total(sent, spreads);
    }

    /** All that this member gets, its own share included. */
    public long bytesReceived() {
        String name = call.routine().blockingName();
        if (name.equals("Reduce_scatter") && received.size() > 1) {
            return received.get(comm().members().indexOf(call.rank())).bytes();
        }
        boolean nothing = name.equals("Bcast") ? isRoot() : name.equals("Reduce") && !isRoot();
        return nothing ? 0 : total(received, name.contains("ather") || name.contains("lltoall"));
    }

    private boolean isRoot() {
        return Objects.equals(gathering.root(), call.rank());
    }

    private long total(List<TypedData> entries, boolean forEachPeer) {
        long bytes = 0;
        for (TypedData data : entries) {
            bytes += data.bytes();
        }
        return entries.size() == 1 && forEachPeer ? bytes * peers() : bytes;
    }

    /** A graph's neighbours are not recorded, and are taken to be two. */
    private int peers() {
        Activity.Cartesian grid = comm().summary().cart();
        boolean neighbours = call.routine().blockingName().startsWith("Neighbor");
        return !neighbours
                ? comm().members().size()
                : 2 * (grid == null ? 1 : grid.dims().size());
    }
}
