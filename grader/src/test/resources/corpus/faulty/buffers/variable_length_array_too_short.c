// The array has a place for each rank, and each sends two values.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int size, mine[2] = {rank, rank};
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int all[size];
    MPI_Allgather(mine, 2, MPI_INT, all, 2, MPI_INT, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
