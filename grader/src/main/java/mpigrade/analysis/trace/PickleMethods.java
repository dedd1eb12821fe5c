package mpigrade.analysis.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Recognises mpi4py's lower-case methods by the MPI calls that each makes from one line of the program. Without this,
 * {@code comm.reduce} would pass for sends and receives, and {@code comm.allreduce} would be blamed for a broadcast.
 * In a compiled program every call has a site of its own, so nothing is recognised.
 */
final class PickleMethods {
    /** {@code name} is the MPI call that the method stands for, and {@code calls} are those that it makes. */
    record Method(String name, Set<String> calls) {
        Method(String name, String... calls) {
            this(name, Set.of(calls));
        }

        boolean makes(String call) {
            return calls.contains(call) || (REDUCTIONS.contains(this) && call.equals(DUPLICATE));
        }
    }

    /** The first reduction on a communicator duplicates it, to keep its own messages apart from the program's. */
    private static final String DUPLICATE = "Comm_dup";

    private static final List<Method> REDUCTIONS = List.of(
            new Method("Allreduce", "Send", "Recv", "Bcast"),
            new Method("Reduce", "Send", "Recv"),
            new Method("Scan", "Sendrecv"));

    private static final Method ALLREDUCE_ALONE = new Method("Allreduce", DUPLICATE, "Bcast");

    private static final List<Method> OTHERS = List.of(
            new Method("Sendrecv", "Isend", "Mprobe", "Mrecv", "Wait"),
            new Method("Recv", "Mprobe", "Mrecv"),
            new Method("Gather", "Gather", "Gatherv"),
            new Method("Scatter", "Scatter", "Scatterv"),
            new Method("Allgather", "Allgather", "Allgatherv"),
            new Method("Alltoall", "Alltoall", "Alltoallv"),
            new Method("Neighbor_allgather", "Neighbor_allgather", "Neighbor_allgatherv"),
            new Method("Neighbor_alltoall", "Neighbor_alltoall", "Neighbor_alltoallv"));

    private PickleMethods() {}

    /** {@code callsBySite} has the names of the calls that any of the {@code size} ranks made at each known site. */
    static Map<Long, Method> bySite(Map<Long, Set<String>> callsBySite, int size) {
        boolean reduces = callsBySite.values().stream()
                .anyMatch(calls ->
                        calls.contains(DUPLICATE) && find(REDUCTIONS, calls).isPresent());
        Map<Long, Method> methods = new HashMap<>();
        callsBySite.forEach((site, calls) -> find(REDUCTIONS, calls)
                // A later reduction has no duplicate to show for it, and a later scan looks just like a Sendrecv.
                .filter(method ->
                        calls.contains(DUPLICATE) || (reduces && method.calls().size() > 1))
                .or(() -> find(size == 1 ? List.of(ALLREDUCE_ALONE) : List.of(), calls))
                .or(() -> find(OTHERS, calls))
                .ifPresent(method -> methods.put(site, method)));
        return methods;
    }

    private static Optional<Method> find(List<Method> methods, Set<String> calls) {
        return methods.stream()
                .filter(method -> calls.containsAll(method.calls()))
                .findFirst();
    }
}
