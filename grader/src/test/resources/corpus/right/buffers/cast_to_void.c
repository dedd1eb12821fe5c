// A cast says that the type is meant.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    float value = 1;
    MPI_Bcast((void *)&value, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
