// getline makes a small block larger.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    size_t room = 2;
    char *line = malloc(room), text[] = "a line that is longer than the block\n";
    int length = getline(&line, &room, fmemopen(text, sizeof text, "r"));
    MPI_Bcast(line, length, MPI_CHAR, 0, MPI_COMM_WORLD);
    printf("%s", line);
    MPI_Finalize();
}
