// The origin's buffer is reused inside the lock.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared = 0, value = 1;
    MPI_Win window;
    MPI_Win_create(&shared, sizeof shared, sizeof shared, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1 - rank, 0, window);
    MPI_Put(&value, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    value = 2; // FAULT
    MPI_Win_unlock(1 - rank, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
