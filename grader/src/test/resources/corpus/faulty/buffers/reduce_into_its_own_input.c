// The root's two buffers are one.
// ranks=2 verdict=mpi_error kind=invalid_argument hint=MPI_IN_PLACE
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int total[2] = {rank, rank};
    MPI_Reduce(total, total, 2, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
