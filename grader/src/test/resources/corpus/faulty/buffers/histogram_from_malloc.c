// Fresh memory from malloc is taken to be zero.
// ranks=2 verdict=mpi_error kind=uninitialized_memory
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double *bins = malloc(4 * sizeof(double)), totals[4];
    for (int i = 0; i < 8; i++) bins[i % 4] += 1;
    MPI_Allreduce(bins, totals, 4, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD); // FAULT
    printf("first bin %g\n", totals[0]);
    MPI_Finalize();
}
