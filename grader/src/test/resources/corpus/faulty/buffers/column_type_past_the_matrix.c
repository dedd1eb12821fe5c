// The column starts in the second row, and has a value for every row.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double grid[4][4] = {{0}};
    MPI_Datatype column;
    MPI_Type_vector(4, 1, 4, MPI_DOUBLE, &column);
    MPI_Type_commit(&column);
    MPI_Bcast(&grid[1][0], 1, column, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
