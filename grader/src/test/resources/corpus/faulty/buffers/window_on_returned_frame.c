// The window's memory is a local array of the function that made it.
// ranks=2 verdict=mpi_error kind=window_memory_gone
#include <mpi.h>
#include <stdlib.h>

static void open_window(MPI_Win *window) {
    int shared[16] = {0};
    MPI_Win_create(shared, sizeof shared, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, window); // FAULT
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got;
    MPI_Win window;
    open_window(&window);
    MPI_Win_fence(0, window);
    MPI_Get(&got, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
