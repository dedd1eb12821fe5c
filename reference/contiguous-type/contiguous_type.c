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
// Check your work with: grade.sh check contiguous_type.c

#include <mpi.h>
#include <stdio.h>
#include <string.h>

enum { TAG = 17 };

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    // TODO: Describe two ints in a row with MPI_Type_contiguous. A new type cannot be used in a
    // message until you commit it with MPI_Type_commit.
    // BEGIN SOLUTION
    MPI_Datatype pair_type;
    MPI_Type_contiguous(2, MPI_INT, &pair_type);
    MPI_Type_commit(&pair_type);
    // END SOLUTION

    // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
    // neighbour is rank 0.
    // BEGIN SOLUTION
    int right = (rank + 1) % size;
    int left = (rank - 1 + size) % size;
    // END SOLUTION

    int outgoing[2] = {rank, 10 * rank};
    int incoming[2] = {-1, -1};
    int sum[2] = {0, 0};
    for (int step = 0; step < size; step++) {
        // TODO: Send outgoing to the right and receive incoming from the left, each as one element
        // of your type. Start the send with MPI_Issend, receive with MPI_Recv, then MPI_Wait: the
        // send buffer is MPI's until the request completes.
        // BEGIN SOLUTION
        MPI_Request request;
        MPI_Issend(outgoing, 1, pair_type, right, TAG, MPI_COMM_WORLD, &request);
        MPI_Recv(incoming, 1, pair_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        // END SOLUTION
        sum[0] += incoming[0];
        sum[1] += incoming[1];
        memcpy(outgoing, incoming, sizeof outgoing);
    }

    printf("PE%d:\tSum = %d\t%d\n", rank, sum[0], sum[1]);

    // TODO: Release the type that you made, with MPI_Type_free.
    // BEGIN SOLUTION
    MPI_Type_free(&pair_type);
    // END SOLUTION

    MPI_Finalize();
    return 0;
}
