// Any values may go as bytes or characters.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double values[3] = {0};
    MPI_Bcast(values, sizeof values, MPI_BYTE, 0, MPI_COMM_WORLD);
    MPI_Bcast(values, sizeof values, MPI_CHAR, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
