// The buffer's expression is evaluated once.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <string.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int size = 2, next = 0;
    double grid[size][size];
    memset(grid, 0, sizeof grid);
    MPI_Bcast(grid[next++], size, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    assert(next == 1);
    MPI_Finalize();
}
