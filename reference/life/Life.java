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
// Check your work with: grade.sh check Life.java

import java.util.Arrays;
import java.util.Scanner;
import mpi.*;

public class Life {
    // This rank's rows, between a row of the rank above and a row of the rank below.
    static byte[] withBorders(byte[] own, int cols, int above, int below) throws MPIException {
        byte[] first = Arrays.copyOfRange(own, 0, cols);
        byte[] last = Arrays.copyOfRange(own, own.length - cols, own.length);
        byte[] top = new byte[cols];
        byte[] bottom = new byte[cols];
        // TODO: Send first to the rank above and last to the rank below, and fill top and bottom.
        // If every rank sends before it receives, they all wait: sendRecv does both.
        // BEGIN SOLUTION
        MPI.COMM_WORLD.sendRecv(first, cols, MPI.BYTE, above, 0, bottom, cols, MPI.BYTE, below, 0);
        MPI.COMM_WORLD.sendRecv(last, cols, MPI.BYTE, below, 1, top, cols, MPI.BYTE, above, 1);
        // END SOLUTION
        byte[] cells = Arrays.copyOf(top, own.length + 2 * cols);
        System.arraycopy(own, 0, cells, cols, own.length);
        System.arraycopy(bottom, 0, cells, cols + own.length, cols);
        return cells;
    }

    // All rows but the first and the last, one step on.
    static byte[] advance(byte[] cells, int cols) {
        byte[] next = new byte[cells.length - 2 * cols];
        for (int y = 1; y <= next.length / cols; y++) {
            for (int x = 0; x < cols; x++) {
                // TODO: Count the cell's live neighbours, and set it to 1 or 0 in row y - 1 of next.
                // BEGIN SOLUTION
                int left = (x + cols - 1) % cols;
                int right = (x + 1) % cols;
                int around = -cells[y * cols + x];
                for (int row = y - 1; row <= y + 1; row++) {
                    around += cells[row * cols + left] + cells[row * cols + x] + cells[row * cols + right];
                }
                boolean alive = around == 3 || (around == 2 && cells[y * cols + x] == 1);
                next[(y - 1) * cols + x] = (byte) (alive ? 1 : 0);
                // END SOLUTION
            }
        }
        return next;
    }

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        int[] header = new int[3];
        byte[] board = new byte[0];
        if (rank == 0) {
            Scanner input = new Scanner(System.in);
            Arrays.setAll(header, i -> input.nextInt());
            String marks = String.join("", input.tokens().toList());
            board = new byte[marks.length()];
            for (int i = 0; i < board.length; i++) {
                board[i] = (byte) (marks.charAt(i) == '#' ? 1 : 0);
            }
        }
        MPI.COMM_WORLD.bcast(header, 3, MPI.INT, 0);
        int rows = header[0];
        int cols = header[1];
        int steps = header[2];

        // Rank r has counts[r] cells of the board, from starts[r] on.
        int[] counts = new int[size];
        int[] starts = new int[size];
        for (int r = 0; r < size; r++) {
            starts[r] = r * rows / size * cols;
            counts[r] = (r + 1) * rows / size * cols - starts[r];
        }
        byte[] own = new byte[counts[rank]];

        // TODO: Hand out the rows, take the steps, and collect the rows in board on rank 0.
        // BEGIN SOLUTION
        MPI.COMM_WORLD.scatterv(board, counts, starts, MPI.BYTE, own, own.length, MPI.BYTE, 0);
        int above = (rank + size - 1) % size;
        int below = (rank + 1) % size;
        for (int step = 0; step < steps; step++) {
            own = advance(withBorders(own, cols, above, below), cols);
        }
        MPI.COMM_WORLD.gatherv(own, own.length, MPI.BYTE, board, counts, starts, MPI.BYTE, 0);
        // END SOLUTION

        if (rank == 0) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < board.length; i++) {
                text.append(board[i] == 1 ? '#' : '.').append(i % cols == cols - 1 ? "\n" : "");
            }
            System.out.print(text);
        }

        MPI.Finalize();
    }
}
