#include <complex.h>
#include <mpi.h>
#include <png.h>

enum { WIDTH = 60, HEIGHT = 40 };
static unsigned char mine[HEIGHT][WIDTH], all[HEIGHT][WIDTH];

int main(int argc, char **argv) {
    int rank, size, level;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
#pragma omp parallel for
    for (int y = rank; y < HEIGHT; y += size) {
        for (int x = 0; x < WIDTH; x++) {
            double complex c = -2 + 3.0 * x / WIDTH + (-1.5 + 3.0 * y / HEIGHT) * I;
            for (double complex z = 0; cabs(z) < 2 && mine[y][x] < 200; z = z * z + c) mine[y][x]++;
        }
    }
    MPI_Reduce(mine, all, sizeof all, MPI_UNSIGNED_CHAR, MPI_MAX, 0, MPI_COMM_WORLD);
    png_image image = {.version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_GRAY};
    if (rank == 0) png_image_write_to_file(&image, argv[1], 0, all, 0, NULL);
    return MPI_Finalize();
}
