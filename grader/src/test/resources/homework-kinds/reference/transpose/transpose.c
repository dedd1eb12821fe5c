#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size, matrix[64], row[8], column[8];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    FILE *in = rank == 0 ? fopen(argv[1], "r") : NULL, *out = rank == 0 ? fopen(argv[2], "w") : NULL;
    for (int i = 0; in && fscanf(in, "%d", &matrix[i]) == 1; i++) {}
    MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Alltoall(row, 1, MPI_INT, column, 1, MPI_INT, MPI_COMM_WORLD);
    MPI_Gather(column, size, MPI_INT, matrix, size, MPI_INT, 0, MPI_COMM_WORLD);
    for (int i = 0; out && i < size * size; i++) fprintf(out, "%4d%s", matrix[i], (i + 1) % size ? " " : "\n");
    return MPI_Finalize();
}
