// Only the last of many slices reaches past the block.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double *values = calloc(1000, sizeof(double));
    for (int start = 0; start < 1000; start += 3)
        MPI_Bcast(values + start, 3, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
