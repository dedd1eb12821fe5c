// Even and odd ranks give their neighbours different counts.
// ranks=4 verdict=passed
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int open = 0, mine[3] = {1, 2, 3}, theirs[6];
    MPI_Comm line;
    MPI_Cart_create(MPI_COMM_WORLD, 1, &size, &open, 0, &line);
    MPI_Neighbor_allgather(mine, 2 + rank % 2, MPI_INT, theirs, 3 - rank % 2, MPI_INT, line);
    return MPI_Finalize();
}
