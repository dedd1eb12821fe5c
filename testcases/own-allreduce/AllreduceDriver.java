// The course's driver for own-allreduce. The grader always uses its own copy.

import java.util.Arrays;
import mpi.*;

public class AllreduceDriver {
    private static long state;

    // Multiples of 1/1024 with 31 bits: their sum is exact in any order, and a float cannot hold them.
    private static double nextValue() {
        state = state * 48271 % 2147483647;
        return (state - 1073741824) / 1024.0;
    }

    // Prints the first wrong element, or else the last.
    private static void tryCall(int call, int count, Intracomm comm) throws Exception {
        double[] values = new double[count];
        double[] sums = new double[count];
        double[] right = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = nextValue();
        }
        Arrays.fill(sums, -1);
        comm.allReduce(values, right, count, MPI.DOUBLE, MPI.SUM);

        OwnAllreduce.ownAllreduce(values, sums, comm);

        int i = 0;
        while (i < count - 1 && sums[i] == right[i]) {
            i++;
        }
        System.out.println("call " + call + " on rank " + MPI.COMM_WORLD.getRank() + ", with " + comm.getSize()
                + " members and count " + count + ": sums[" + i + "] is " + sums[i] + " and should be " + right[i]);
    }

    private static void tryPart(int call, int count, int color, int key) throws Exception {
        Intracomm part = MPI.COMM_WORLD.split(color, key);
        tryCall(call, count, part);
        part.free();
    }

    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();
        state = (args.length > 0 ? Integer.parseInt(args[0]) : 1) * 1000L + rank + 1;

        tryCall(1, 7, MPI.COMM_WORLD);
        tryPart(2, 5000, 0, size - rank); // all the ranks, in reverse
        tryPart(3, 1, rank % 2, rank); // the even ranks, and the odd
        tryPart(4, 100, rank < size / 4 ? 1 : 0, rank); // the first quarter, and the rest

        MPI.Finalize();
    }
}
