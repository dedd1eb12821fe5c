// The recursion has no end.
// ranks=2 verdict=crashed kind=stack_overflow
import mpi.*;

public class EndlessRecursion {
    static int depth(int level) {
        return depth(level + 1) + 1; // FAULT
    }

    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int rank = world.getRank();
        depth(rank);
        MPI.Finalize();
    }
}
