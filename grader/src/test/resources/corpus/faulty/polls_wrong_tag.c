// A rank polls for a tag that is never sent.
// ranks=2 verdict=deadlock kind=deadlock seconds=2
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int found = 0;
    if (rank == 1) MPI_Ssend(&rank, 1, MPI_INT, 0, 7, MPI_COMM_WORLD);
    while (rank == 0 && !found) MPI_Iprobe(1, 8, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE); // FAULT
    return MPI_Finalize();
}
