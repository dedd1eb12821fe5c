// An array parameter is a pointer.
// ranks=2 verdict=mpi_error kind=wrong_buffer hint=Leave out the &
#include <mpi.h>

static void share(double values[8]) {
    MPI_Bcast(&values, 8, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double values[8] = {0};
    share(values);
    MPI_Finalize();
}
