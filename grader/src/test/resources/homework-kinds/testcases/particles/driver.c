#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 24 };
void step(double *positions, int count, int all);

int main(int argc, char **argv) {
    int rank, size;
    double start[COUNT], end[COUNT];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    srand48(atoi(argv[2]));
    for (int i = 0; i < COUNT; i++) start[i] = drand48();
    int share = COUNT / size;
    for (int i = 0; i < 5; i++) step(start + rank * share, share, COUNT);
    MPI_Gather(start + rank * share, share, MPI_DOUBLE, end, share, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    FILE *file = rank == 0 ? fopen("positions.txt", "w") : NULL;
    for (int i = 0; file && i < COUNT; i++) fprintf(file, "%d %.17g\n", i, end[i]);
    return MPI_Finalize();
}
