// The table of pointers is passed for the matrix.
// ranks=2 verdict=mpi_error kind=wrong_buffer hint=one by one
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double **grid = malloc(2 * sizeof *grid);
    for (int row = 0; row < 2; row++) grid[row] = calloc(1, sizeof(double));
    MPI_Bcast(grid, 2, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
