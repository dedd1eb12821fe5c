// A matrix of 128 MB is a local variable.
// ranks=2 verdict=crashed kind=stack_overflow hint=heap
#include <mpi.h>

__attribute__((noipa)) static void work(int size) {
    double grid[size][size]; // FAULT
    MPI_Bcast(grid, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    work(4000);
    MPI_Finalize();
}
