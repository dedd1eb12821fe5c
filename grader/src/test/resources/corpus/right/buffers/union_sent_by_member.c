// A union may be either.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    union {
        int whole;
        float real;
    } number = {1};
    MPI_Bcast(&number, 1, MPI_FLOAT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
