// The block was made smaller, and the count was not.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = realloc(calloc(100, sizeof(int)), 10 * sizeof(int));
    MPI_Bcast(values, 100, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
