// The count is the array's sizeof.
// ranks=2 verdict=mpi_error kind=buffer_too_short hint=not in bytes
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    static double values[10];
    MPI_Bcast(values, sizeof values, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
