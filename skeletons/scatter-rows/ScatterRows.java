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
// Check your work with: grade.sh check ScatterRows.java

import mpi.*;

public class ScatterRows {
    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        int[] matrix = new int[0];
        if (rank == 0) {
            // TODO: Allocate the matrix and fill it. MPI reads one flat block of memory, which an
            // int[][] is not, so use one array, in which row i and column j is element i * size +
            // j.
        }

        int[] row = new int[size];
        // TODO: Hand out the rows with MPI.COMM_WORLD.scatter. Every rank calls it, the root too,
        // and both counts are what one rank gets, not the total.

        StringBuilder line = new StringBuilder("Process " + rank + " received elements:");
        for (int value : row) {
            line.append(" ").append(value);
        }
        System.out.println(line);

        MPI.Finalize();
    }
}
