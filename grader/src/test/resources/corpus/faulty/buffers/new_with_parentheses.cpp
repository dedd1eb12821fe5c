// new int(8) makes one int, not eight.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = new int(8);
    MPI_Bcast(values, 8, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
