// life: Play the Game of Life with the rows shared out.
//
// Rank 0 reads "ROWS COLS STEPS" from standard input, and then the board: a line for each row,
// with # alive and . dead. The board is a torus: its last row touches its first, and its last
// column its first. In each step, a cell with three live neighbours lives, one with two stays as
// it is, and any other dies. Print the last board in the same form, in order. Lines with any other
// character are your own.
//
// ROWS is at least the number of ranks, and not always a multiple of it.
//
// Graded, for any number of ranks:
//   - the printed board;
//   - the ranks exchange border rows as the steps go, and not the whole board.
//
// Check your work with: grade.sh check life.c

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A rank's own rows are 1 to height. Rows 0 and height + 1 are copies of its neighbours' borders.
static void exchange_borders(char *cells, int height, int cols, int above, int below) {
    char *top_copy = cells, *first = cells + cols;
    char *last = cells + height * cols, *bottom_copy = last + cols;
    // TODO: Send the first row to the rank above and the last to the rank below, and fill the two
    // copies. If every rank sends before it receives, they all wait: MPI_Sendrecv does both.
    // BEGIN SOLUTION
    MPI_Sendrecv(first, cols, MPI_CHAR, above, 0, bottom_copy, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(last, cols, MPI_CHAR, below, 1, top_copy, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    // END SOLUTION
}

// Takes rows 1 to height one step on.
static void advance(char *cells, int height, int cols) {
    char *old = malloc((height + 2) * cols);
    memcpy(old, cells, (height + 2) * cols);
    for (int y = 1; y <= height; y++) {
        for (int x = 0; x < cols; x++) {
            // TODO: Count the live neighbours in old, and set the cell to 1 or 0.
            // BEGIN SOLUTION
            int left = (x + cols - 1) % cols, right = (x + 1) % cols;
            int around = -old[y * cols + x];
            for (int row = y - 1; row <= y + 1; row++) {
                around += old[row * cols + left] + old[row * cols + x] + old[row * cols + right];
            }
            cells[y * cols + x] = around == 3 || (around == 2 && old[y * cols + x]);
            // END SOLUTION
        }
    }
    free(old);
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    int header[3];
    if (rank == 0 && scanf("%d %d %d", &header[0], &header[1], &header[2]) != 3) {
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    MPI_Bcast(header, 3, MPI_INT, 0, MPI_COMM_WORLD);
    int rows = header[0], cols = header[1], steps = header[2];

    char *board = calloc(rows, cols);
    for (int i = 0; rank == 0 && i < rows * cols; i++) {
        char mark;
        board[i] = scanf(" %c", &mark) == 1 && mark == '#';
    }

    // Rank r has counts[r] cells of the board, from starts[r] on.
    int counts[size], starts[size];
    for (int r = 0; r < size; r++) {
        starts[r] = r * rows / size * cols;
        counts[r] = (r + 1) * rows / size * cols - starts[r];
    }
    int height = counts[rank] / cols;
    char *cells = calloc(height + 2, cols);

    // TODO: Hand out the rows, take the steps, and collect the rows in board on rank 0.
    // BEGIN SOLUTION
    MPI_Scatterv(board, counts, starts, MPI_CHAR, cells + cols, counts[rank], MPI_CHAR, 0, MPI_COMM_WORLD);
    int above = (rank + size - 1) % size, below = (rank + 1) % size;
    for (int step = 0; step < steps; step++) {
        exchange_borders(cells, height, cols, above, below);
        advance(cells, height, cols);
    }
    MPI_Gatherv(cells + cols, counts[rank], MPI_CHAR, board, counts, starts, MPI_CHAR, 0, MPI_COMM_WORLD);
    // END SOLUTION

    for (int i = 0; rank == 0 && i < rows * cols; i++) {
        putchar(board[i] ? '#' : '.');
        if (i % cols == cols - 1) {
            putchar('\n');
        }
    }

    free(cells);
    free(board);
    MPI_Finalize();
    return 0;
}
