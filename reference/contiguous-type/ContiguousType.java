// contiguous-type: Pass a pair around the ring as a contiguous type.
//
// Each rank starts with the pair of ints (rank, 10 * rank). Describe such a pair with a contiguous
// datatype, pass the pairs around the ring as single elements of that type, and sum both members.
// In each step, every rank sends a value to its right neighbour and receives one from its left,
// adds what arrived to its sum, and passes it on in the next step.
//
// Every rank prints its rank and the two sums. With 5 ranks, rank 3 prints
//
//     PE3:    Sum = 10    100
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - a contiguous type of two ints is made and committed;
//   - the ring's sends and receives use that type.
// Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check ContiguousType.java

import java.nio.IntBuffer;
import mpi.*;

public class ContiguousType {
    private static final int TAG = 17;

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // TODO: Describe two ints in a row with Datatype.createContiguous. A new type cannot be
        // used in a message until you commit it.
        // BEGIN SOLUTION
        Datatype pairType = Datatype.createContiguous(2, MPI.INT);
        pairType.commit();
        // END SOLUTION

        // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
        // neighbour is rank 0.
        // BEGIN SOLUTION
        int right = (rank + 1) % size;
        int left = (rank - 1 + size) % size;
        // END SOLUTION

        // Non-blocking calls need direct buffers, which the garbage collector does not move.
        IntBuffer outgoing = MPI.newIntBuffer(2).put(0, rank).put(1, 10 * rank);
        int[] incoming = {-1, -1};
        int[] sum = {0, 0};
        for (int step = 0; step < size; step++) {
            // TODO: Send outgoing to the right and receive incoming from the left, each as one
            // element of your type. Start the send with isSend, receive with recv, then waitFor the
            // request: the send buffer is MPI's until the request completes.
            // BEGIN SOLUTION
            Request request = MPI.COMM_WORLD.isSend(outgoing, 1, pairType, right, TAG);
            MPI.COMM_WORLD.recv(incoming, 1, pairType, left, TAG);
            request.waitFor();
            // END SOLUTION
            sum[0] += incoming[0];
            sum[1] += incoming[1];
            outgoing.put(0, incoming[0]).put(1, incoming[1]);
        }

        System.out.printf("PE%d:\tSum = %d\t%d%n", rank, sum[0], sum[1]);

        // TODO: Release the type that you made, with its free method.
        // BEGIN SOLUTION
        pairType.free();
        // END SOLUTION

        MPI.Finalize();
    }
}
