// Only rank 0 has a standard input. It is legal, so it is a note.
// ranks=2 verdict=passed kind=no_input hint=MPI_Bcast
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int count = 0;
    scanf("%d", &count); // FAULT
    MPI_Finalize();
}
