// Four values are reduced into one variable.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double parts[4] = {1, 2, 3, 4}, total;
    MPI_Reduce(parts, &total, 4, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
