// The displacements are the distances between rows that were allocated apart.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, counts[2] = {4, 4};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    char mine[4] = "row", *one = malloc(4000), *other = malloc(4000);
    char *first = one < other ? one : other, *second = one < other ? other : one;
    int displacements[2] = {0, (int)(second - first)};
    MPI_Gatherv(mine, 4, MPI_CHAR, first, counts, displacements, MPI_CHAR, 0, MPI_COMM_WORLD);
    return MPI_Finalize();
}
