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
        contributions.add(contribution);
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
