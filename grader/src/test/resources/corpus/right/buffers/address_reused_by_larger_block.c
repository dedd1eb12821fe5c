// A freed block's address comes back with more room, from another allocator.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    char *volatile small = malloc(1);
    free(small);
    char *larger = strdup("twenty characters...");
    MPI_Bcast(larger, strlen(larger), MPI_CHAR, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
