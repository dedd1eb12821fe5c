// A vector is no address.
// ranks=2 verdict=compile_error kind=compile_error hint=v.data()
#include <mpi.h>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::vector<int> values(4);
    MPI_Bcast(values, 4, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
