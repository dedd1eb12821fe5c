// comm-split: Sum within each part of a split communicator.
//
// Split the world into one third and two thirds, keeping the order of the ranks. In each part, use
// MPI_Allreduce to sum the members' world ranks (SumA) and their new ranks (SumB). You choose the
// two colours, which ranks form the third, and whether to round it up or down.
//
// Every rank prints one line. With 12 ranks, and ranks 0 to 3 as the third, rank 4 prints
//
//     PE world:  4, color=1 sub:  0, SumA= 60, SumB= 28 in sub_comm
//
// Graded, for any number of ranks from 3 up:
//   - the printed lines, whose sums must come from what the collectives carry;
//   - each part has a communicator of its own;
//   - a collective carries data on that communicator or a duplicate of it (a barrier carries
//     none).
//
// Check your work with: grade.sh check comm_split.c

#include <mpi.h>
#include <stdio.h>

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    // TODO: Choose this rank's colour from rank and size. Ranks of one colour end up in one
    // communicator, so a third of them need one value and the rest another.
    // BEGIN SOLUTION
    int color = rank < (size + 2) / 3 ? 0 : 1;
    // SKELETON: int color = 0; // replace this line
    // END SOLUTION

    // TODO: Make the parts with MPI_Comm_split, which every rank must call. The key orders the
    // ranks of a part, and equal keys keep the old order.
    MPI_Comm sub_comm;
    // BEGIN SOLUTION
    MPI_Comm_split(MPI_COMM_WORLD, color, 0, &sub_comm);
    // SKELETON: sub_comm = MPI_COMM_WORLD; // replace this line
    // END SOLUTION
    int sub_rank;
    MPI_Comm_rank(sub_comm, &sub_rank);

    // TODO: Sum rank into sum_a and sub_rank into sum_b with MPI_Allreduce. A collective involves
    // only the members of its communicator, so each part gets its own sums.
    int sum_a = 0, sum_b = 0;
    // BEGIN SOLUTION
    MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
    MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
    // END SOLUTION

    printf("PE world:%3d, color=%d sub:%3d, SumA=%3d, SumB=%3d in sub_comm\n",
           rank, color, sub_rank, sum_a, sum_b);

    // TODO: Release the communicator that you made, with MPI_Comm_free.
    // BEGIN SOLUTION
    MPI_Comm_free(&sub_comm);
    // END SOLUTION

    MPI_Finalize();
    return 0;
}
