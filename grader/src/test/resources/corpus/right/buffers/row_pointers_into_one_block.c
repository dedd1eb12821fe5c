// The table points into one block.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *block = calloc(6, sizeof(int)), *rows[2] = {block, block + 3};
    MPI_Bcast(rows[0], 6, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
