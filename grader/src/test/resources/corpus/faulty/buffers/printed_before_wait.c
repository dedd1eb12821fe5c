// The message has come by the barrier, but only the wait says so.
// ranks=2 verdict=mpi_error kind=buffer_in_use hint=Wait first
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got = 0;
    MPI_Request request;
    MPI_Irecv(&got, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Ssend(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
    printf("got %d\n", got); // FAULT
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
