// The rows of a true matrix lie side by side.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    static double grid[4][3];
    MPI_Bcast(grid[0], 12, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&grid[2][0], 6, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
