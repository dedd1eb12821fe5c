// A complex number is two reals, in either direction.
// ranks=2 verdict=passed
#include <mpi.h>
#include <complex.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double complex number = 1;
    double parts[2] = {0};
    MPI_Bcast(&number, 2, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(parts, 1, MPI_C_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
