// A function that the compiler cannot see into overruns a block by one byte.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>
#include <stdlib.h>

__attribute__((noipa)) static void share(char *text, int length) {
    MPI_Bcast(text, length + 1, MPI_CHAR, 0, MPI_COMM_WORLD); // FAULT
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    share(calloc(5, 1), 5);
    MPI_Finalize();
}
