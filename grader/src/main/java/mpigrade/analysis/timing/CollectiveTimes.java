package mpigrade.analysis.timing;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import mpigrade.analysis.trace.CollectiveOperation;
import mpigrade.analysis.trace.Contribution;
import mpigrade.model.Network;
import org.jspecify.annotations.Nullable;

/** When the members of each collective operation may leave it. Its data goes along a tree. */
final class CollectiveTimes {
    private static final class Arrivals {
        final Map<Integer, Moment> byRank = new HashMap<>();
        Moment latest;
        int left;

        Arrivals(Moment first) {
            latest = first;
        }
    }

    private final Network network;
    private final Map<CollectiveOperation, Arrivals> open = new HashMap<>();

    CollectiveTimes(Network network) {
        this.network = network;
    }

    void arrive(Contribution part, Core core) {
        Moment now = core.now();
        Arrivals arrivals = open.computeIfAbsent(part.gathering(), operation -> new Arrivals(now));
        arrivals.byRank.put(part.call().rank(), now);
        arrivals.latest = Moment.later(arrivals.latest, now);
        core.spent(part.call()).network += after(now, part).seconds() - now.seconds();
    }

    /** Null while a member that it needs has not arrived. */
    @Nullable
    Moment end(Contribution part) {
        Arrivals arrivals = Objects.requireNonNull(open.get(part.gathering()));
        Integer root = part.gathering().root();
        int rank = part.call().rank();
        String name = part.call().routine().blockingName();
        Moment start;
        if (root != null && (name.equals("Bcast") || name.startsWith("Scatter"))) {
            start = arrivals.byRank.get(root);
        } else if (root != null && root != rank) {
            start = arrivals.byRank.get(rank);
        } else {
            start = arrivals.byRank.size() == part.comm().members().size() ? arrivals.latest : null;
        }
        return start == null ? null : after(start, part);
    }

    void leave(Contribution part) {
        if (++Objects.requireNonNull(open.get(part.gathering())).left
                == part.comm().members().size()) {
            open.remove(part.gathering());
        }
    }

    /** A broadcast or a reduction passes all its data at each level; the others pass each member's data once. */
    private Moment after(Moment start, Contribution part) {
        String name = part.call().routine().blockingName();
        int levels = Integer.SIZE
                - Integer.numberOfLeadingZeros(part.comm().members().size() - 1);
        int steps = name.startsWith("Neighbor") ? Math.min(1, levels) : levels;
        long bytes = Math.max(part.bytesSent(), part.bytesReceived());
        boolean whole = part.call().has("count") && !name.startsWith("Reduce_scatter");
        return start.afterMessages(
                steps,
                steps * network.latencySeconds(),
                (whole ? steps : Math.min(1, steps)) * (bytes / network.bytesPerSecond()));
    }
}
