// A bool is one byte.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    bool done = false;
    MPI_Bcast(&done, 1, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
