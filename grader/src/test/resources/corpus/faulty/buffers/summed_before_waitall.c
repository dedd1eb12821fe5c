// A loop adds the values up before they are due.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double mine[4] = {1, 2, 3, 4}, theirs[4], sum = 0;
    MPI_Request requests[2];
    MPI_Irecv(theirs, 4, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Isend(mine, 4, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &requests[1]);
    for (int i = 0; i < 4; i++) sum += theirs[i]; // FAULT
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    printf("sum %f\n", sum);
    MPI_Finalize();
}
