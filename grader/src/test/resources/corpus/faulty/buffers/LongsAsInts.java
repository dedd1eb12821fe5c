// A long array is named MPI.INT.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI.LONG
import mpi.*;

public class LongsAsInts {
    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        long[] values = {1, 2};
        world.bcast(values, 2, MPI.INT, 0); // FAULT
        MPI.Finalize();
    }
}
