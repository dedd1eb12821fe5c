// Filling all of these blocks would take too long.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int i = 0; i < 100000; i++) {
        char *volatile block = malloc(100000);
        block[0] = 1;
        free(block);
    }
    MPI_Finalize();
}
