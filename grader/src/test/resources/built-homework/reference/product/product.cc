#include <mpi.h>

#include <cstdio>
#include <vector>

static int *shared_input(int count) {
    int rank, *values = new int[count];
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int i = 0; rank == 0 && i < count; i++) scanf("%d", &values[i]);
    MPI_Bcast(values, count, MPI_INT, 0, MPI_COMM_WORLD);
    return values;
}

void read_matrices(int shape[3], int **a, int **b) {
    int *read = shared_input(3);
    for (int i = 0; i < 3; i++) shape[i] = read[i];
    *a = shared_input(shape[0] * shape[1]);
    *b = shared_input(shape[1] * shape[2]);
}

void print_product(const int shape[3], const int *a, const int *b) {
    int rank, size, rows = shape[0], inner = shape[1], columns = shape[2];
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    std::vector<int> mine(rows * columns), all(rows * columns);
    for (int i = rank; i < rows; i += size)
        for (int j = 0; j < columns; j++)
            for (int k = 0; k < inner; k++) mine[i * columns + j] += a[i * inner + k] * b[k * columns + j];
    MPI_Reduce(mine.data(), all.data(), rows * columns, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
    for (int i = 0; rank == 0 && i < rows; i++) {
        for (int j = 0; j < columns; j++) printf("%d ", all[i * columns + j]);
        puts("");
    }
}
