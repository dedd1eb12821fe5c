// Rows that are allocated apart are scattered from the first.
// ranks=2 verdict=mpi_error kind=buffer_too_short hint=one by one
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *rows[2], mine[3];
    for (int row = 0; row < 2; row++) rows[row] = calloc(3, sizeof(int));
    MPI_Scatter(&rows[0][0], 3, MPI_INT, mine, 3, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
