package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls that MPI pairs as one collective operation: each member's nth on a communicator. */
public final class CollectiveOperation {
    private final Comm comm;
    private final Map<Integer, Contribution> byRank = new HashMap<>();
    private final List<Contribution> contributions = new ArrayList<>();

    CollectiveOperation(Comm comm) {
        this.comm = comm;
    }

    void add(Contribution contribution) {
        byRank.put(contribution.call().rank(), contribution);
        // The ranks' logs are read by turns, so the members come in any order.
        int at = contributions.size();
        while (at > 0
                && contributions.get(at - 1).call().rank() > contribution.call().rank()) {
            at--;
        }
        contributions.add(at, contribution);
    }

    boolean isBefore(int[] cut) {
        for (Contribution part : contributions) {
            if (part.call().index() >= cut[part.call().rank()]) {
                return false;
            }
        }
        return true;
    }

    /** The root's world rank; null if it has none, or none that is valid. */
    public @Nullable Integer root() {
        Call call = contributions.get(0).call();
        long root = call.has("root") && !comm.isInter() ? call.value("root") : -1;
        return root >= 0 && root < comm.members().size() ? comm.members().get((int) root) : null;
    }

    public Comm comm() {
        return comm;
    }

    /** In the order of their world ranks; never empty. */
    public List<Contribution> contributions() {
        return contributions;
    }

    public @Nullable Contribution of(int worldRank) {
        return byRank.get(worldRank);
    }
}
