// No memory is touched with a count of 0 or MPI_PROC_NULL.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int values[2] = {0};
    MPI_Bcast(values + 2, 0, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Send(values + 1, 50, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
