// A wrapped array is not a direct buffer.
// ranks=2 verdict=crashed kind=crash hint=MPI.newIntBuffer
import java.nio.IntBuffer;
import mpi.*;

public class WrappedBuffer {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        IntBuffer value = IntBuffer.wrap(new int[1]);
        world.iBcast(value, 1, MPI.INT, 0).waitFor(); // FAULT
        MPI.Finalize();
    }
}
