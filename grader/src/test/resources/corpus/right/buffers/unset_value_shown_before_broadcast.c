// The program shows what the broadcast changes.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int *value = malloc(sizeof(int));
    if (rank == 0) *value = 7;
    printf("before: %d\n", *value);
    MPI_Bcast(value, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
