// The root never fills what it broadcasts.
// ranks=2 verdict=mpi_error kind=uninitialized_memory
#include <mpi.h>
#include <iostream>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    long *values = new long[3];
    MPI_Bcast(values, 3, MPI_LONG, 0, MPI_COMM_WORLD); // FAULT
    std::cout << values[2] << std::endl;
    MPI_Finalize();
}
