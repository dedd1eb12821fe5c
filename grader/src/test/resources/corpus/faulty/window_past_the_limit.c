// A window is larger than all the memory that a run may have.
// ranks=2 verdict=limit_exceeded kind=memory_limit
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    char *base;
    MPI_Win window;
    MPI_Win_allocate((MPI_Aint)1 << 30, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &base, &window);
    MPI_Win_free(&window);
    return MPI_Finalize();
}
