// A matrix of doubles is sent as floats.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI_DOUBLE
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double grid[3][3] = {{0}};
    MPI_Bcast(grid, 9, MPI_FLOAT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
