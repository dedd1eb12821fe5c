// A flush completes the fetch inside the lock.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared[2] = {rank + 5, 0}, value;
    MPI_Win window;
    MPI_Win_create(shared, sizeof shared, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_lock_all(0, window);
    MPI_Get(&value, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    MPI_Win_flush(1 - rank, window);
    assert(value == 6 - rank);
    MPI_Put(&value, 1, MPI_INT, 1 - rank, 1, 1, MPI_INT, window);
    MPI_Win_flush_local_all(window);
    value = 0;
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
