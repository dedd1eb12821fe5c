// The array that is sent is not the one that was declared.
// ranks=2 verdict=passed
import mpi.*;

public class ArrayReplacedByLongerOne {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int[] values = new int[1];
        values = new int[4];
        world.bcast(values, 4, MPI.INT, 0);
        world.allGather(values, 2, MPI.INT);
        MPI.Finalize();
    }
}
