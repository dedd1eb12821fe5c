// Only the root needs the whole array.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int dummy, mine[2] = {0}, *whole = rank == 0 ? calloc(4, sizeof(int)) : &dummy;
    MPI_Gather(mine, 2, MPI_INT, whole, 2, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Scatter(whole, 2, MPI_INT, mine, 2, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
