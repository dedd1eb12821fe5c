// scatter-rows: Scatter the rows of a matrix.
//
// With n ranks, rank 0 builds an n x n matrix that holds 1 to n * n, row by row, and scatters it
// so that rank r gets row r.
//
// Every rank prints its row. Rank 0 may print the matrix first. With 4 ranks, rank 2 prints
//
//     Process 2 received elements: 9 10 11 12
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the scatter carries;
//   - the rows travel in a scatter (or a scatterv) whose root is rank 0.
//
// Check your work with: grade.sh check scatter_rows.c

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    int *matrix = NULL;
    if (rank == 0) {
        // TODO: Allocate the matrix and fill it. MPI reads one flat block of memory, so make a
        // single allocation, in which row i and column j is element i * size + j.
    }

    int *row = calloc(size, sizeof *row);
    // TODO: Hand out the rows with MPI_Scatter. Every rank calls it, the root too, and both counts
    // are what one rank gets, not the total.

    printf("Process %d received elements:", rank);
    for (int j = 0; j < size; j++) {
        printf(" %d", row[j]);
    }
    printf("\n");

    free(row);
    free(matrix);
    MPI_Finalize();
    return 0;
}
