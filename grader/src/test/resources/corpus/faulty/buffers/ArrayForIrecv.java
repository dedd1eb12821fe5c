// A non-blocking call takes no array.
// ranks=2 verdict=compile_error kind=compile_error hint=MPI.newIntBuffer
import mpi.*;

public class ArrayForIrecv {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        world.iRecv(new int[1], 1, MPI.INT, 0, 0).waitFor(); // FAULT
        MPI.Finalize();
    }
}
