// The program is written for MPJ Express.
// ranks=2 verdict=compile_error kind=compile_error hint=Size is getSize; Allreduce is allReduce
import mpi.*;

public class MpjNames {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int[] size = {world.Size()}; // FAULT
        world.Allreduce(size, 0, size, 0, 1, MPI.INT, MPI.SUM);
        MPI.Finalize();
    }
}
