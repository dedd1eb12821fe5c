// The rest of the array is used while its edge is being received.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double line[6] = {0, 1, 2, 3, 4, 0};
    MPI_Request request;
    MPI_Irecv(&line[0], 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&line[4], 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD);
    line[2] = line[1] + line[3];
    printf("%f\n", line[2]);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(line[0] == 4);
    MPI_Finalize();
}
