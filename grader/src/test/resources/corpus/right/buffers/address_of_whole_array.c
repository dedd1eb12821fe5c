// For a true array, & changes nothing.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int values[4] = {0}, grid[2][2][2] = {0};
    MPI_Bcast(&values, 4, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(&grid, 8, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
