// The count grows with the block.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = NULL;
    for (int count = 1; count < 300; count++) {
        values = realloc(values, count * sizeof(int));
        values[count - 1] = count;
        MPI_Bcast(values, count, MPI_INT, 0, MPI_COMM_WORLD);
    }
    MPI_Finalize();
}
