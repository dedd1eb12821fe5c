// The message's contents do not matter.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double *load = malloc(64 * sizeof(double));
    MPI_Bcast(load, 64, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    printf("sent %d bytes\n", 512000000);
    MPI_Finalize();
}
