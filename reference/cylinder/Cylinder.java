// cylinder: Sum around each ring of a cylinder.
//
// Arrange the ranks in a two-dimensional grid whose shape comes from CartComm.createDims, and let
// MPI reorder them. Dimension 0 is periodic and dimension 1 is not, so the grid is a cylinder: a
// stack of rings that run along dimension 0. Sum the grid ranks around each ring. In each step,
// every rank sends a value to its right neighbour and receives one from its left, adds what
// arrived to its sum, and passes it on in the next step.
//
// Every rank prints its grid rank, its coordinates and its ring's sum. 12 ranks form a 4 x 3 grid,
// in which rank 5 prints
//
//      5, Coords=(1,2): Sum = 26
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - CartComm.createDims is called;
//   - the grid has that shape, and only dimension 0 is periodic;
//   - reordering is allowed (a fifth of the points);
//   - data moves along dimension 0, on the grid or on a communicator made from it.
// Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check Cylinder.java

import java.nio.IntBuffer;
import mpi.*;

public class Cylinder {
    private static final int TAG = 17;

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int size = MPI.COMM_WORLD.getSize();

        // TODO: Let CartComm.createDims choose the grid's shape, dims. It fills in only the entries
        // that are 0. Then make the grid, a CartComm, with MPI.COMM_WORLD.createCart, which takes a
        // "periodic" flag for each dimension.
        // BEGIN SOLUTION
        int[] dims = {0, 0};
        CartComm.createDims(size, dims);
        boolean[] periods = {true, false};
        boolean reorder = true;
        CartComm grid = MPI.COMM_WORLD.createCart(dims, periods, reorder);
        // SKELETON: Intracomm grid = MPI.COMM_WORLD; // replace this line
        // END SOLUTION

        // MPI may have reordered the ranks, so ask the grid.
        int rank = grid.getRank();

        // TODO: Ask getCoords where this rank is. Then give getRank the coordinates one step to the
        // left and one to the right along dimension 0. In a periodic dimension, a coordinate past
        // either end wraps around.
        // BEGIN SOLUTION
        int[] coords = grid.getCoords(rank);
        int left = grid.getRank(new int[] {coords[0] - 1, coords[1]});
        int right = grid.getRank(new int[] {coords[0] + 1, coords[1]});
        // SKELETON: int[] coords = {-1, -1}; // replace this line
        // END SOLUTION

        // Non-blocking calls need direct buffers, which the garbage collector does not move.
        IntBuffer outgoing = MPI.newIntBuffer(1).put(0, rank);
        IntBuffer incoming = MPI.newIntBuffer(1);
        int sum = 0;
        // TODO: Pass the ranks around this ring, which has dims[0] members, and add up what
        // arrives. In each step, start the send with isSend, receive with recv, and waitFor the
        // request before you reuse the send buffer. With a blocking send, every rank could wait for
        // a neighbour that is also still sending.
        // BEGIN SOLUTION
        for (int step = 0; step < dims[0]; step++) {
            Request request = grid.isSend(outgoing, 1, MPI.INT, right, TAG);
            grid.recv(incoming, 1, MPI.INT, left, TAG);
            request.waitFor();
            sum += incoming.get(0);
            outgoing.put(0, incoming.get(0));
        }
        // END SOLUTION

        System.out.printf("%2d, Coords=(%d,%d): Sum = %d%n", rank, coords[0], coords[1], sum);

        // TODO: Release the communicator that you made, with its free method.
        // BEGIN SOLUTION
        grid.free();
        // END SOLUTION

        MPI.Finalize();
    }
}
