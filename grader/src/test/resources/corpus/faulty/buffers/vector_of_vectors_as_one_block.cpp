// The rows of a vector of vectors are taken to lie side by side.
// ranks=2 verdict=mpi_error kind=buffer_too_short hint=one by one
#include <mpi.h>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::vector<std::vector<int>> grid(3, std::vector<int>(3));
    MPI_Bcast(&grid[0][0], 9, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
