// Each method's array has its own type and length.
// ranks=2 verdict=passed
import mpi.*;

public class SameNameInTwoMethods {
    static void shareDoubles() throws MPIException {
        double[] values = new double[4];
        MPI.COMM_WORLD.bcast(values, 4, MPI.DOUBLE, 0);
    }

    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        Intracomm world = MPI.COMM_WORLD;
        int[] values = new int[1];
        world.bcast(values, 1, MPI.INT, 0);
        shareDoubles();
        MPI.Finalize();
    }
}
