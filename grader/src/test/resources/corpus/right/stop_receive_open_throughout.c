// A wildcard receive for the signal to stop stays open through a long run.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int stop = 0;
    MPI_Request request;
    MPI_Irecv(&stop, 1, MPI_INT, MPI_ANY_SOURCE, 5000, MPI_COMM_WORLD, &request);
    int out = rank, in = 0;
    for (int step = 0; step < 40000; step++)
        MPI_Sendrecv(&out, 1, MPI_INT, 1 - rank, step % 1000, &in, 1, MPI_INT, 1 - rank, step % 1000, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(&out, 1, MPI_INT, 1 - rank, 5000, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
