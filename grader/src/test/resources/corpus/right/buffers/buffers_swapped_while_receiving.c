// The pointer moves on to the buffer that is free.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int first[1] = {1}, second[1] = {2}, *next = first;
    MPI_Request request;
    MPI_Irecv(next, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    next = second;
    printf("%d\n", next[0]);
    MPI_Send(second, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(first[0] == 2);
    MPI_Finalize();
}
