// The fetched value is printed before the closing fence.
// ranks=2 verdict=mpi_error kind=buffer_in_use hint=MPI_Win_fence
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int shared = rank, got = 0;
    MPI_Win window;
    MPI_Win_create(&shared, sizeof shared, sizeof shared, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Get(&got, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);
    printf("got %d\n", got); // FAULT
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
