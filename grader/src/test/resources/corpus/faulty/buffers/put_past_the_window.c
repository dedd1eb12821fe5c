// The window's size is given in elements.
// ranks=2 verdict=mpi_error kind=outside_window hint=in bytes
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared[4] = {0};
    MPI_Win window;
    MPI_Win_create(shared, 4, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, 1 - rank, 2, 1, MPI_INT, window); // FAULT
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
