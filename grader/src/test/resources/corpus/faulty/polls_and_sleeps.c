// Both ranks test a receive between naps, and neither sends.
// ranks=2 verdict=deadlock kind=deadlock seconds=2
#include <mpi.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int value, done = 0;
    MPI_Request request;
    MPI_Irecv(&value, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    for (; !done; usleep(1000)) MPI_Test(&request, &done, MPI_STATUS_IGNORE); // FAULT
    return MPI_Finalize();
}
