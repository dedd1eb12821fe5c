// What is being fetched is passed on at once.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared[2] = {0}, value;
    MPI_Win window;
    MPI_Win_create(shared, sizeof shared, sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Get(&value, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    MPI_Put(&value, 1, MPI_INT, 1 - rank, 1, 1, MPI_INT, window); // FAULT
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
