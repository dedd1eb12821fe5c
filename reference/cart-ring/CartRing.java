// cart-ring: Sum the ranks around a Cartesian ring.
//
// Arrange the ranks in a one-dimensional periodic Cartesian topology, let MPI reorder them, and
// sum their new ranks around this ring. In each step, every rank sends a value to its right
// neighbour and receives one from its left, adds what arrived to its sum, and passes it on in the
// next step.
//
// Every rank prints one line, in which Node is its rank in the ring. With 5 ranks, one line is
//
//     Node 3: Sum = 10, Coords = 3, world rank = 3
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - the topology has one dimension, which holds all the ranks and is periodic;
//   - reordering is allowed (a fifth of the points);
//   - the ring's point-to-point messages travel on the Cartesian communicator.
// Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check CartRing.java

import java.nio.IntBuffer;
import mpi.*;

public class CartRing {
    private static final int TAG = 17;

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int worldRank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // TODO: Make the ring, a CartComm, with MPI.COMM_WORLD.createCart. It takes a length and a
        // "periodic" flag for each dimension; in a periodic one, the last rank and the first are
        // neighbours.
        // BEGIN SOLUTION
        int[] dims = {size};
        boolean[] periods = {true};
        boolean reorder = true;
        CartComm ring = MPI.COMM_WORLD.createCart(dims, periods, reorder);
        // SKELETON: Intracomm ring = MPI.COMM_WORLD; // replace this line
        // END SOLUTION

        // MPI may have reordered the ranks, so ask again.
        int rank = ring.getRank();

        // TODO: Ask getCoords for this rank's coordinate, and shift for its left and right
        // neighbours: the source and the destination of a shift by 1.
        // BEGIN SOLUTION
        int[] coords = ring.getCoords(rank);
        ShiftParms neighbours = ring.shift(0, 1);
        int left = neighbours.getRankSource();
        int right = neighbours.getRankDest();
        // SKELETON: int[] coords = {-1}; // replace this line
        // END SOLUTION

        // Non-blocking calls need direct buffers, which the garbage collector does not move.
        IntBuffer outgoing = MPI.newIntBuffer(1).put(0, rank);
        IntBuffer incoming = MPI.newIntBuffer(1);
        int sum = 0;
        // TODO: Pass the ranks all the way around the ring, and add up what arrives. In each step,
        // start the send with isSend, receive with recv, and waitFor the request before you reuse
        // the send buffer. With a blocking send, every rank could wait for a neighbour that is also
        // still sending.
        // BEGIN SOLUTION
        for (int step = 0; step < size; step++) {
            Request request = ring.isSend(outgoing, 1, MPI.INT, right, TAG);
            ring.recv(incoming, 1, MPI.INT, left, TAG);
            request.waitFor();
            sum += incoming.get(0);
            outgoing.put(0, incoming.get(0));
        }
        // END SOLUTION

        System.out.printf(
                "Node %d:\tSum = %d, Coords = %d, world rank = %d%n",
                rank, sum, coords[0], worldRank);

        // TODO: Release the communicator that you made, with its free method.
        // BEGIN SOLUTION
        ring.free();
        // END SOLUTION

        MPI.Finalize();
    }
}
