// A function makes the window, on memory that outlives it.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

static void open_window(int *shared, MPI_Win *window) {
    MPI_Win_create(shared, sizeof(int), sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, window);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared = 0;
    MPI_Win window;
    open_window(&shared, &window);
    MPI_Win_fence(0, window);
    MPI_Accumulate(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
