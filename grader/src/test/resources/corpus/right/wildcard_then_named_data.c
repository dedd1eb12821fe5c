// The length comes through a wildcard, and the data from the same sender.
// ranks=4 verdict=passed
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int length = rank, data[4] = {0};
    MPI_Status status;
    for (int turn = 1; rank == 0 && turn < size; turn++) {
        MPI_Recv(&length, 1, MPI_INT, MPI_ANY_SOURCE, 1, MPI_COMM_WORLD, &status);
        MPI_Recv(data, length, MPI_INT, status.MPI_SOURCE, 2, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    if (rank != 0) MPI_Send(&length, 1, MPI_INT, 0, 1, MPI_COMM_WORLD);
    if (rank != 0) MPI_Send(data, length, MPI_INT, 0, 2, MPI_COMM_WORLD);
    return MPI_Finalize();
}
