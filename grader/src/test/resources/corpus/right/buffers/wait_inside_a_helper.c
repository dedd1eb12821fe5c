// A function has waited by the time of the read.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>

static void finish(MPI_Request *request) { MPI_Wait(request, MPI_STATUS_IGNORE); }

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got;
    MPI_Request request;
    MPI_Irecv(&got, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    finish(&request);
    printf("got %d\n", got);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
