// The window claims more bytes than the array has.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int shared[4];
    MPI_Win window;
    MPI_Win_create(shared, 8 * sizeof(int), sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &window); // FAULT
    MPI_Win_free(&window);
    MPI_Finalize();
}
