package mpigrade.analysis.trace;

import java.util.List;
import mpigrade.model.run.Activity;

/** A communicator as all of its members share it. An intercommunicator's members are those of both groups. */
public final class Comm {
    /** One member's side of it: {@code peers} are the world ranks that its ranks stand for. */
    record View(Comm comm, List<Integer> peers) {}

    private final Activity.Communicator summary;
    private final boolean inter;
    private final Backlog<CollectiveOperation> gatherings = new Backlog<>();
    private int dropped;

    Comm(Activity.Communicator summary, boolean inter) {
        this.summary = summary;
        this.inter = inter;
    }

    public Activity.Communicator summary() {
        return summary;
    }

    public List<Integer> members() {
        return summary.members();
    }

    /** Whether the two world ranks lie next to each other in its Cartesian topology. */
    public boolean areGridNeighbours(int one, int other) {
        Activity.Cartesian grid = summary.cart();
        int first = members().indexOf(one);
        int second = members().indexOf(other);
        int steps = 0;
        for (int dimension = grid == null ? -1 : grid.dims().size() - 1; grid != null && dimension >= 0; dimension--) {
            int length = Math.max(1, grid.dims().get(dimension));
            int distance = Math.abs(first % length - second % length);
            steps += grid.periods().get(dimension) ? Math.min(distance, length - distance) : distance;
            first /= length;
            second /= length;
        }
        return steps == 1;
    }

    public boolean isInter() {
        return inter;
    }

    /** Its collective operations, in the order in which every member must make them. */
    public List<CollectiveOperation> gatherings() {
        return gatherings.part();
    }

    CollectiveOperation gathering(int index) {
        if (index - dropped == gatherings().size()) {
            gatherings.add(new CollectiveOperation(this));
        }
        return gatherings().get(index - dropped);
    }

    /** Leaves the checks the operations that every member joined before its rank's call in {@code cut}. */
    void holdBackFrom(int[] cut) {
        gatherings.holdBackAllBut(
                operation -> operation.contributions().size() == members().size() && operation.isBefore(cut));
    }

    void dropPart() {
        dropped += gatherings().size();
        gatherings.dropPart();
    }

    @Override
    public String toString() {
        return switch (summary.madeBy()) {
            case "world" -> "MPI_COMM_WORLD";
            case "self" -> "MPI_COMM_SELF";
            default -> "the " + noun() + " from MPI_" + summary.madeBy();
        };
    }

    /** Windows and files have members and collective calls too, so they are followed in the same way. */
    boolean isWindowOrFile() {
        return !noun().equals("communicator");
    }

    private String noun() {
        return summary.madeBy().startsWith("Win_")
                ? "window"
                : summary.madeBy().startsWith("File_") ? "file" : "communicator";
    }
}
