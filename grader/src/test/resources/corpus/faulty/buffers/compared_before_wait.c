// The early value only decides a branch, and is never printed.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got = 0, larger = rank;
    MPI_Request request;
    MPI_Irecv(&got, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    if (got > larger) larger = 1; // FAULT
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
