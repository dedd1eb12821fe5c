// mandelbrot: Draw the Mandelbrot set, and draw it fast.
//
// The program is called as: mandelbrot WIDTH HEIGHT LIMIT OUT
//
// Pixel (x, y) stands for c = (-2 + 3x/WIDTH) + (-1.5 + 3y/HEIGHT)i. From z = 0, count the steps of
// z <- z*z + c that are taken while |z|^2 < 4, up to LIMIT. Write the counts modulo 256 to OUT, as a
// binary PGM (P5, maximum 255), row 0 first.
//
// Graded, for any number of ranks:
//   - the picture, in which one pixel in 200 may differ (5 points);
//   - the speed-up on 8 ranks, if the pictures are right (5 points): all for 6 or more, none for 1.5.
// Rows through the middle of the set take far longer than those at its edge. The grader works out how
// long your run would take with a core for each rank, so you do not need eight cores.
//
// Check your work with: grade.sh check Mandelbrot.java
// See how it scales with: grade.sh run Mandelbrot.java --ranks 1,2,4,8 --arg 400 --arg 300 --arg 500 --arg out.pgm

import java.io.FileOutputStream;
import java.io.IOException;
import mpi.MPI;
import mpi.MPIException;

public class Mandelbrot {
    static int steps(double real, double imaginary, int limit) {
        double a = 0, b = 0;
        int count = 0;
        for (; count < limit && a * a + b * b < 4; count++) {
            double next = a * a - b * b + real;
            b = 2 * a * b + imaginary;
            a = next;
        }
        return count;
    }

    static void drawRow(byte[] pixels, int start, int y, int width, int height, int limit) {
        for (int x = 0; x < width; x++) {
            pixels[start + x] = (byte) steps(-2 + 3.0 * x / width, -1.5 + 3.0 * y / height, limit);
        }
    }

    public static void main(String[] args) throws MPIException, IOException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();
        int width = Integer.parseInt(args[0]);
        int height = Integer.parseInt(args[1]);
        int limit = Integer.parseInt(args[2]);
        byte[] picture = new byte[width * height];

        // TODO: Share the rows out so that every rank has about as much to do, draw them with drawRow,
        // and bring them together in rank 0's picture.

        if (rank == 0) {
            try (FileOutputStream out = new FileOutputStream(args[3])) {
                out.write(("P5\n" + width + " " + height + "\n255\n").getBytes());
                out.write(picture);
            }
        }
        MPI.Finalize();
    }
}
