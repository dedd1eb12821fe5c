// The buffer is cleared when the receive has begun.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got[2] = {0}, mine[2] = {1, 2};
    MPI_Request request;
    MPI_Irecv(got, 2, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    got[1] = 0; // FAULT
    MPI_Send(mine, 2, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
