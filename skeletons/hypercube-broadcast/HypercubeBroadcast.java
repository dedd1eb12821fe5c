// hypercube-broadcast: Broadcast over a hypercube.
//
// Rank 0 holds the ints 1 to 8. Spread them to all ranks with point-to-point messages along the
// edges of a hypercube, in which two ranks are neighbours if they differ in one bit. Take the
// highest dimension first: with 8 ranks, 0 sends to 4; then 0 sends to 2 and 4 to 6; then every
// even rank sends to the next.
//
// A sender prints a line for each send, and at the end every rank prints what it holds. With 8
// ranks, two of the lines are
//
//     rank 4 destination 6
//     rank 6 data: 1 2 3 4 5 6 7 8
//
// Graded, for any number of ranks that is a power of two:
//   - the printed lines, which must come from what the messages carry;
//   - every rank but 0 gets one message, from the rank that is its own with the lowest set bit
//     cleared;
//   - each message holds all eight ints;
//   - no collective moves the data.
//
// Check your work with: grade.sh check HypercubeBroadcast.java

import mpi.*;

public class HypercubeBroadcast {
    private static final int COUNT = 8;
    private static final int TAG = 17;

    private static void broadcast(int[] data, int rank, int size) throws MPIException {
        // One round for each dimension, that is, for each bit of a rank.
        for (int bit = size / 2; bit > 0; bit /= 2) {
            int partner = rank ^ bit;

            // TODO: Decide whether this rank sends in this round, receives, or sits it out. The
            // ranks that hold the data so far are the multiples of 2 * bit, and each sends to its
            // partner.
            boolean sends = false; // replace this line
            boolean receives = false; // replace this line

            if (sends) {
                System.out.printf("rank %d destination %d%n", rank, partner);
                // TODO: Send all of data to the partner with MPI.COMM_WORLD.send.
            } else if (receives) {
                // TODO: Receive data from the partner with recv, using the sender's tag.
            }
        }
    }

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        int[] data = new int[COUNT];
        // TODO: Put 1 to 8 into data, on rank 0 only. The others must learn them from a message.

        broadcast(data, rank, size);

        StringBuilder line = new StringBuilder("rank " + rank + " data:");
        for (int value : data) {
            line.append(" ").append(value);
        }
        System.out.println(line);

        MPI.Finalize();
    }
}
