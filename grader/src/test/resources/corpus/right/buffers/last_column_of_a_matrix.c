// Resized columns interleave, and the last ends with the matrix.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double grid[3][2] = {{0}}, mine[3];
    MPI_Datatype strided, column;
    MPI_Type_vector(3, 1, 2, MPI_DOUBLE, &strided);
    MPI_Type_create_resized(strided, 0, sizeof(double), &column);
    MPI_Type_commit(&column);
    MPI_Scatter(grid, 1, column, mine, 3, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&grid[0][1], 1, column, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
