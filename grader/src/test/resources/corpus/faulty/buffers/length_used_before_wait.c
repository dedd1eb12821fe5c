// The rank crashes on the early value, and never comes to its wait.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int index = 0, *counts = calloc(2, sizeof(int));
    MPI_Request request;
    MPI_Irecv(&index, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    printf("%d\n", *(counts + index)); // FAULT
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
