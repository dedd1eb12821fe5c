// The block has as many bytes as it should have elements.
// ranks=2 verdict=mpi_error kind=buffer_too_short hint=malloc takes bytes
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = malloc(5);
    MPI_Bcast(values, 5, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
