package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.List;
import mpigrade.model.run.Activity;

/** A communicator as all of its members share it. An intercommunicator's members are those of both groups. */
public final class Comm {
    /** One member's side of it: {@code peers} are the world ranks that its ranks stand for. */
    record View(Comm comm, List<Integer> peers) {}

    private final Activity.Communicator summary;
    private final boolean inter;
    private final List<CollectiveOperation> gatherings = new ArrayList<>();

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

    public boolean isInter() {
        return inter;
    }

    /** Its collective operations, in the order in which every member must make them. */
    public List<CollectiveOperation> gatherings() {
        return gatherings;
    }

    CollectiveOperation gathering(int index) {
        if (index == gatherings.size()) {
            gatherings.add(new CollectiveOperation(this));
        }
        return gatherings.get(index);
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
