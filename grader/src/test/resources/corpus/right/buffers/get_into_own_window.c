// What one rank fetches, the other fetches from it after the fence.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared[2] = {rank + 5, 0}, back;
    MPI_Win window;
    MPI_Win_create(shared, sizeof shared, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Get(&shared[1], 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Get(&back, 1, MPI_INT, 1 - rank, 1, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    assert(back == rank + 5);
    MPI_Win_free(&window);
    MPI_Finalize();
}
