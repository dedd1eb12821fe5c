// The root has room for one rank's share.
// ranks=3 verdict=mpi_error kind=buffer_too_short hint=count * size
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int share[2] = {rank, rank}, *whole = calloc(2, sizeof(int));
    MPI_Gather(share, 2, MPI_INT, whole, 2, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
