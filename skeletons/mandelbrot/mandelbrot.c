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
// Check your work with: grade.sh check mandelbrot.c
// See how it scales with: grade.sh run mandelbrot.c --ranks 1,2,4,8 --arg 400 --arg 300 --arg 500 --arg out.pgm

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static void draw_row(unsigned char *row, int y, int width, int height, int limit) {
    for (int x = 0; x < width; x++) row[x] = steps(-2 + 3.0 * x / width, -1.5 + 3.0 * y / height, limit) % 256;
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int width = atoi(argv[1]), height = atoi(argv[2]), limit = atoi(argv[3]);
    unsigned char *picture = calloc(height, width);

    // TODO: Share the rows out so that every rank has about as much to do, draw them with draw_row,
    // and bring them together in rank 0's picture.

    if (rank == 0) {
        FILE *out = fopen(argv[4], "wb");
        fprintf(out, "P5\n%d %d\n255\n", width, height);
        fwrite(picture, width, height, out);
        fclose(out);
    }
    free(picture);
    MPI_Finalize();
    return 0;
}
