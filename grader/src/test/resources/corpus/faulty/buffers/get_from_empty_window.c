// Only rank 0 has memory in the window, and it fetches from rank 1.
// ranks=2 verdict=mpi_error kind=outside_window
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int *shared, got;
    MPI_Win window;
    MPI_Win_allocate(rank == 0 ? sizeof(int) : 0, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &shared, &window);
    MPI_Win_fence(0, window);
    if (rank == 0) MPI_Get(&got, 1, MPI_INT, 1, 0, 1, MPI_INT, window); // FAULT
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
