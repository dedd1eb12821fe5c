// MPI_IN_PLACE is in the wrong place.
// ranks=2 verdict=mpi_error kind=invalid_argument hint=stands for the send buffer
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int total = rank;
    MPI_Allreduce(&total, MPI_IN_PLACE, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
