// Results from a wildcard are taken to come in the order of the ranks.
// ranks=4 verdict=crashed kind=wildcard_order
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (rank != 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    int all[4] = {0};
    for (int from = 1; rank == 0 && from < size; from++)
        MPI_Recv(&all[from], 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE); // FAULT
    if (rank == 0 && all[1] != 1) MPI_Abort(MPI_COMM_WORLD, 1);
    return MPI_Finalize();
}
