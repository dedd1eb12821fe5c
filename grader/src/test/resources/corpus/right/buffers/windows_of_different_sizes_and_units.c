// A displacement is in the target's units, and reaches its last element.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int *shared;
    MPI_Win window;
    MPI_Win_allocate((rank ? 8 : 1) * sizeof(int), rank ? 1 : sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &shared, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, 1 - rank, rank ? 0 : 7 * sizeof(int), 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
