// A pointer's value is the message, as for a dynamic window.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double *where = NULL;
    MPI_Bcast(&where, 1, MPI_AINT, 0, MPI_COMM_WORLD);
    MPI_Bcast(&where, sizeof where, MPI_BYTE, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
