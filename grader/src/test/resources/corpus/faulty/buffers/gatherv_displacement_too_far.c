// The displacements are in bytes.
// ranks=2 verdict=mpi_error kind=buffer_too_short hint=displacement
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int mine[2] = {0}, all[4], counts[2] = {2, 2}, starts[2] = {0, 2 * sizeof(int)};
    MPI_Gatherv(mine, 2, MPI_INT, all, counts, starts, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
