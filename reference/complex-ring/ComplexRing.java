// complex-ring: Send complex numbers to the next rank.
//
// A complex number in Java's MPI bindings lies in memory as two doubles, the real part first. So
// do the complex types of MPI and of libraries such as MAGMA and cuBLAS, so an array can be handed
// to them with no copy. Each rank holds an array a of the ten numbers (k, rank), for k = 1 to 10.
// Send it to the right neighbour in one message, and receive the left neighbour's into b.
//
// Every rank prints b. With 2 ranks or more, rank 1 prints
//
//     Rank 1 b: (1,0) (2,0) (3,0) (4,0) (5,0) (6,0) (7,0) (8,0) (9,0) (10,0)
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - each rank sends one message, of 10 double complex values or of 20 doubles.
// Any safe exchange is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check ComplexRing.java

import mpi.*;

public class ComplexRing {
    private static final int COUNT = 10;
    private static final int TAG = 17;

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // Java has no complex type. DoubleComplex.get(array, k) is a view of the k-th two doubles.
        double[] a = new double[2 * COUNT];
        double[] b = new double[2 * COUNT];
        // TODO: Fill a, through the views' putReal and putImag.
        // BEGIN SOLUTION
        for (int k = 1; k <= COUNT; k++) {
            DoubleComplex number = DoubleComplex.get(a, k - 1);
            number.putReal(k);
            number.putImag(rank);
        }
        // END SOLUTION

        // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
        // neighbour is rank 0.
        // BEGIN SOLUTION
        int right = (rank + 1) % size;
        int left = (rank - 1 + size) % size;
        // END SOLUTION

        // TODO: Send a and receive b with MPI.COMM_WORLD.sendRecv, which does both at once, so the
        // ranks cannot block each other. A count is in elements of the type that you name: one
        // MPI.DOUBLE_COMPLEX is two MPI.DOUBLEs.
        // BEGIN SOLUTION
        MPI.COMM_WORLD.sendRecv(
                a, COUNT, MPI.DOUBLE_COMPLEX, right, TAG,
                b, COUNT, MPI.DOUBLE_COMPLEX, left, TAG);
        // END SOLUTION

        StringBuilder line = new StringBuilder("Rank " + rank + " b:");
        for (int k = 0; k < COUNT; k++) {
            DoubleComplex number = DoubleComplex.get(b, k);
            line.append(String.format(" (%.0f,%.0f)", number.getReal(), number.getImag()));
        }
        System.out.println(line);

        MPI.Finalize();
    }
}
