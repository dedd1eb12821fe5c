// The pointer's own address is passed, and it happens to have room.
// ranks=2 verdict=mpi_error kind=wrong_buffer hint=Leave out the &
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = calloc(2, sizeof(int));
    MPI_Bcast(&values, 2, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
