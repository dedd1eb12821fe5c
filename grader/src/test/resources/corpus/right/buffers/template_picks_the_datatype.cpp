// One line sends several types, each under its own name.
// ranks=2 verdict=passed
#include <mpi.h>

template <class Number> void share(Number value) {
    MPI_Bcast(&value, 1, sizeof value == 4 ? MPI_FLOAT : MPI_DOUBLE, 0, MPI_COMM_WORLD);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    share(1.0f);
    share(1.0);
    MPI_Finalize();
}
