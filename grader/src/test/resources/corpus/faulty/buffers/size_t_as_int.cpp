// A vector's size is broadcast as MPI_INT.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    size_t length = std::vector<int>(3).size();
    MPI_Bcast(&length, 1, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
