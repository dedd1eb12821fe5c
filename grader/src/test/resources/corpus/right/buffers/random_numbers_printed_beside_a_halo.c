// Some large numbers come near the grader's filler by chance.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int values[2] = {0, -168430000};
    MPI_Request request;
    MPI_Irecv(values, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    for (int i = 0; i < 20; i++) printf("%d\n", i ? -rand() : values[1]);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
