#include <mpi.h>

#include "jacobi.h"

// The matrix has 4 on its diagonal, and 1 on both sides of it.
void solve(int rows, const double *b, double *x) {
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int step = 0; step < 50; step++) {
        double next[rows];
        for (int i = 0; i < rows; i++) {
            int mine = i >= first_row(rows, rank, size) && i < first_row(rows, rank + 1, size);
            next[i] = mine * (b[i] - (i > 0 ? x[i - 1] : 0) - (i < rows - 1 ? x[i + 1] : 0)) / 4;
        }
        MPI_Allreduce(next, x, rows, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    }
}
