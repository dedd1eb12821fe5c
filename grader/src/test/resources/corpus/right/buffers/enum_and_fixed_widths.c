// An enum is an int, and int64_t a long.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdint.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    enum colour { RED, GREEN } colour = GREEN;
    int64_t wide = 1;
    MPI_Bcast(&colour, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(&wide, 1, MPI_LONG_LONG_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
