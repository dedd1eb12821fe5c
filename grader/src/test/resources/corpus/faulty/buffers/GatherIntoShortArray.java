// The root's array holds one share.
// ranks=2 verdict=mpi_error kind=buffer_too_short
import mpi.*;

public class GatherIntoShortArray {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int rank = world.getRank();
        int[] all = new int[1];
        world.allGather(new int[] {rank}, 1, MPI.INT, all, 1, MPI.INT); // FAULT
        MPI.Finalize();
    }
}
