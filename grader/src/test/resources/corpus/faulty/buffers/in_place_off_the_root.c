// Every rank reduces in place.
// ranks=2 verdict=mpi_error kind=invalid_argument hint=rank == root
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int total = rank;
    MPI_Reduce(MPI_IN_PLACE, &total, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
