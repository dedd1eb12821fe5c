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
// Check your work with: grade.sh check hypercube_broadcast.c

#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>

enum { COUNT = 8, TAG = 17 };

static void broadcast(int data[], int rank, int size) {
    // One round for each dimension, that is, for each bit of a rank.
    for (int bit = size / 2; bit > 0; bit /= 2) {
        int partner = rank ^ bit;

        // TODO: Decide whether this rank sends in this round, receives, or sits it out. The ranks
        // that hold the data so far are the multiples of 2 * bit, and each sends to its partner.
        // BEGIN SOLUTION
        bool sends = rank % (2 * bit) == 0;
        bool receives = rank % (2 * bit) == bit;
        // SKELETON: bool sends = false; // replace this line
        // SKELETON: bool receives = false; // replace this line
        // END SOLUTION

        if (sends) {
            printf("rank %d destination %d\n", rank, partner);
            // TODO: Send all of data to the partner with MPI_Send. An array parameter is already a
            // pointer to the first element.
            // BEGIN SOLUTION
            MPI_Send(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD);
            // SKELETON: (void)data; // remove this line
            // END SOLUTION
        } else if (receives) {
            // TODO: Receive data from the partner with MPI_Recv, using the sender's tag.
            // BEGIN SOLUTION
            MPI_Recv(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            // END SOLUTION
        }
    }
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    int data[COUNT] = {0};
    // TODO: Put 1 to 8 into data, on rank 0 only. The others must learn them from a message.
    // BEGIN SOLUTION
    if (rank == 0) {
        for (int k = 0; k < COUNT; k++) {
            data[k] = k + 1;
        }
    }
    // END SOLUTION

    broadcast(data, rank, size);

    printf("rank %d data:", rank);
    for (int k = 0; k < COUNT; k++) {
        printf(" %d", data[k]);
    }
    printf("\n");

    MPI_Finalize();
    return 0;
}
