// The pointer stands before its block.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double *values = (double *)calloc(4, sizeof(double)) - 1;
    MPI_Bcast(&values[1], 4, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
