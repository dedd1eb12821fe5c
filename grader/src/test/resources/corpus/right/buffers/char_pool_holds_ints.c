// A block of characters is plain memory.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    char *pool = calloc(4, sizeof(int));
    MPI_Bcast(pool, 4, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
