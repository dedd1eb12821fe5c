package mpigrade.analysis.trace;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import mpigrade.model.run.Activity.Cartesian;
import mpigrade.model.run.Activity.Communicator;
import org.jspecify.annotations.Nullable;

/**
 * What one rank's communicator handles stand for, call by call. A handle that it does not know, such as one that
 * reaches spawned processes, is left out of the analysis with all that travels on it.
 */
public final class CommTable {
    private final Map<List<Object>, Comm> shared;
    private final Map<Long, Comm.View> views = new HashMap<>();
    private final Map<Long, Call> makers = new LinkedHashMap<>();
    private final Set<Long> freed = new HashSet<>();
    private final Map<Comm, Integer> gatheringsJoined = new HashMap<>();
    private final Map<List<Object>, Integer> timesMade = new HashMap<>();

    /** {@code shared} holds the run's communicators, by a key that every member arrives at alike. */
    CommTable(int rank, int size, RankLog log, Map<List<Object>, Comm> shared) {
        this.shared = shared;
        List<Integer> all = IntStream.range(0, size).boxed().toList();
        views.put(
                log.constant("MPI_COMM_WORLD"),
                new Comm.View(share(List.of("world"), "world", null, all, null, false), all));
        List<Integer> self = List.of(rank);
        views.put(
                log.constant("MPI_COMM_SELF"),
                new Comm.View(share(List.of(rank), "self", null, self, null, false), self));
    }

    Comm.@Nullable View view(Call call) {
        return views.get(call.value("comm"));
    }

    /** How many ranks the call's communicator has, or 0 if that is unknown. */
    public int size(Call call) {
        Comm.View view = view(call);
        return view == null ? 0 : view.peers().size();
    }

    CollectiveOperation join(Comm comm) {
        return comm.gathering(gatheringsJoined.merge(comm, 1, Integer::sum) - 1);
    }

    /** Called after the making call has joined its gathering. */
    void create(Call call) {
        long[] made = call.values("new");
        long handle = made.length > 0 ? made[0] : call.value("handle");
        Comm.View parent = view(call);
        views.remove(handle);
        freed.remove(handle);
        if (handle == 0 || parent == null || Arrays.stream(made).skip(2).anyMatch(rank -> rank == Call.UNDEFINED)) {
            return;
        }
        // MPI_Comm_idup's result cannot be asked for its members yet, but they are its parent's.
        List<Integer> members = made.length == 0 ? parent.comm().members() : integers(made, 2);
        boolean inter = made.length == 0 ? parent.comm().isInter() : made[1] < members.size();
        List<Integer> peers =
                made.length == 0 ? parent.peers() : members.subList(inter ? (int) made[1] : 0, members.size());

        String name = call.routine().name();
        List<Integer> sorted = members.stream().sorted().toList();
        // These two are not made by one call of one whole parent, so only their members identify them.
        boolean byMembers = name.equals("Intercomm_create") || name.equals("Comm_create_group");
        List<Object> key = byMembers
                ? List.of(name, sorted, timesMade.merge(List.of(name, sorted), 1, Integer::sum))
                : List.of(parent.comm(), gatheringsJoined.getOrDefault(parent.comm(), 0), sorted);
        Communicator from = parent.comm().summary();
        views.put(handle, new Comm.View(share(key, name, from, members, topology(call, from.cart()), inter), peers));
        makers.put(handle, call);
    }

    private Comm share(
            List<Object> key,
            String madeBy,
            @Nullable Communicator parent,
            List<Integer> members,
            @Nullable Cartesian cart,
            boolean inter) {
        int id = shared.size();
        return shared.computeIfAbsent(
                key, absent -> new Comm(new Communicator(id, madeBy, parent, members, cart), inter));
    }

    private static @Nullable Cartesian topology(Call call, @Nullable Cartesian inherited) {
        if (call.has("dims")) {
            List<Boolean> periods = Arrays.stream(call.values("periods"))
                    .mapToObj(flag -> flag != 0)
                    .toList();
            return new Cartesian(integers(call.values("dims"), 0), periods, call.value("reorder") != 0);
        }
        if (inherited != null && call.has("remain")) {
            long[] remain = call.values("remain");
            return new Cartesian(
                    kept(inherited.dims(), remain), kept(inherited.periods(), remain), inherited.reorder());
        }
        return call.routine().name().contains("dup") ? inherited : null;
    }

    private static <T> List<T> kept(List<T> values, long[] remain) {
        return IntStream.range(0, remain.length)
                .filter(i -> remain[i] != 0)
                .mapToObj(values::get)
                .toList();
    }

    private static List<Integer> integers(long[] values, int skipped) {
        return Arrays.stream(values)
                .skip(skipped)
                .mapToObj(value -> (int) value)
                .toList();
    }

    void free(long handle) {
        views.remove(handle);
        makers.remove(handle);
        freed.add(handle);
    }

    public boolean wasFreed(long handle) {
        return freed.contains(handle);
    }

    /** The calls that made the communicators which are still there. */
    public Collection<Call> unfreed() {
        return makers.values();
    }
}
