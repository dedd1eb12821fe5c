// The & is missing.
// ranks=2 verdict=crashed kind=crash hint=needs its &
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int value = 5;
    MPI_Bcast(value, 1, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
