// The direct buffer is read before its wait.
// ranks=2 verdict=mpi_error kind=buffer_in_use
import java.nio.IntBuffer;
import mpi.*;

public class ReadBeforeWaitFor {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int rank = world.getRank();
        IntBuffer got = MPI.newIntBuffer(1);
        Request request = world.iRecv(got, 1, MPI.INT, 1 - rank, 0);
        world.send(new int[] {rank}, 1, MPI.INT, 1 - rank, 0);
        int value = got.get(0); // FAULT
        request.waitFor();
        MPI.Finalize();
    }
}
