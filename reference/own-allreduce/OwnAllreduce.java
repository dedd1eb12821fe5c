// own-allreduce: Write your own allreduce.
//
// Write ownAllreduce, which leaves the element-wise sum of every member's values in sums, on every
// member of comm. Hand in this one file: the course's driver starts MPI, calls your function with
// several counts, on the world and on parts of it, and checks the sums. You can read it in
// testcases/own-allreduce/AllreduceDriver.java.
//
// Graded, for any number of ranks n:
//   - the sums;
//   - your code calls no collective, not even a barrier;
//   - in one call, no rank sends more than 2 * ceil(log2(n)) messages, or receives more than that
//     (two fifths of the points).
// Any safe pattern is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check OwnAllreduce.java

import mpi.*;

public class OwnAllreduce {
    static void ownAllreduce(double[] values, double[] sums, Intracomm comm) throws MPIException {
        int rank = comm.getRank();
        int size = comm.getSize();
        int count = values.length;

        // TODO: Add the values up along a tree. At the distances 1, 2, 4 and so on, a rank either
        // sends its partial sums to the rank that far below it and is done, or adds those of the
        // rank that far above it, if there is one.
        // BEGIN SOLUTION
        System.arraycopy(values, 0, sums, 0, count);
        double[] incoming = new double[count];
        int distance = 1;
        for (; distance < size && rank % (2 * distance) == 0; distance *= 2) {
            if (rank + distance < size) {
                comm.recv(incoming, count, MPI.DOUBLE, rank + distance, 0);
                for (int i = 0; i < count; i++) {
                    sums[i] += incoming[i];
                }
            }
        }
        if (rank > 0) {
            comm.send(sums, count, MPI.DOUBLE, rank - distance, 0);
        }
        // END SOLUTION

        // TODO: Rank 0 now has the sums. Pass them down the same tree.
        // BEGIN SOLUTION
        if (rank > 0) {
            comm.recv(sums, count, MPI.DOUBLE, rank - distance, 1);
        }
        for (distance /= 2; distance > 0; distance /= 2) {
            if (rank + distance < size) {
                comm.send(sums, count, MPI.DOUBLE, rank + distance, 1);
            }
        }
        // END SOLUTION
    }
}
