package mpigrade.model.result;

import java.util.List;
import java.util.Objects;
import mpigrade.model.Location;
import org.jspecify.annotations.Nullable;

/**
 * A run in brief, for drawing: who sent to whom, and who was left waiting for whom. Ranks are world ranks.
 *
 * @param finished in a deadlock, the ranks that had gone on to MPI_Finalize
 */
public record Diagram(List<Arrow> messages, List<String> collectives, List<Wait> waits, List<Integer> finished) {
    public static final Diagram EMPTY = new Diagram(List.of(), List.of(), List.of(), List.of());

    /** Older reports have no {@code finished}. */
    public Diagram {
        finished = Objects.requireNonNullElse(finished, List.of());
    }

    /** All messages from one rank to another; {@code label} describes the first, as in "2 x MPI_INT, tag 17". */
    public record Arrow(int from, int to, int count, String label, boolean received) {}

    /** A rank in a deadlock; {@code call} is such as "MPI_Recv". */
    public record Wait(
            int rank,
            String call,
            List<Integer> waitsFor,
            @Nullable Location location) {}
}
