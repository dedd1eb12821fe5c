// own-allreduce: Write your own allreduce.
//
// Write own_allreduce, which leaves the element-wise sum of every member's values in sums, on every
// member of comm. Hand in this one file: the course's driver starts MPI, calls your function with
// several counts, on the world and on parts of it, and checks the sums. You can read it in
// testcases/own-allreduce/allreduce_driver.c.
//
// Graded, for any number of ranks n:
//   - the sums;
//   - your code calls no collective, not even a barrier;
//   - in one call, no rank sends more than 2 * ceil(log2(n)) messages, or receives more than that
//     (two fifths of the points).
// Any safe pattern is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check own_allreduce.c

#include <mpi.h>
#include <stdlib.h>
#include <string.h>

void own_allreduce(const double *values, double *sums, int count, MPI_Comm comm) {
    int rank, size;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);

    // TODO: Add the values up along a tree. At the distances 1, 2, 4 and so on, a rank either sends
    // its partial sums to the rank that far below it and is done, or adds those of the rank that
    // far above it, if there is one.

    // TODO: Rank 0 now has the sums. Pass them down the same tree.
}
