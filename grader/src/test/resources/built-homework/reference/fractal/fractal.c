#include <complex.h>
#include <mpi.h>
#include <omp.h>
#include <png.h>
#include <stdio.h>

enum { SIDE = 32 };

static unsigned char steps(double complex c) {
    int count = 0;
    for (double complex z = 0; cabs(z) < 2 && count < 100; count++) z = z * z + c;
    return count;
}

int main(int argc, char **argv) {
    int provided, rank, size;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    unsigned char mine[SIDE * SIDE] = {0}, all[SIDE * SIDE];
#pragma omp parallel for
    for (int i = rank; i < SIDE * SIDE; i += size) mine[i] = steps(-2 + 3.0 * (i % SIDE) / SIDE + 1.5 * I * (i / SIDE) / SIDE);
    MPI_Reduce(mine, all, SIDE * SIDE, MPI_UNSIGNED_CHAR, MPI_MAX, 0, MPI_COMM_WORLD);
    if (rank == 0) {
        png_image image = {.version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .format = PNG_FORMAT_GRAY};
        png_image_write_to_file(&image, "out.png", 0, all, 0, NULL);
        printf("%d threads\n", omp_get_max_threads());
    }
    return MPI_Finalize();
}
