// Each of these is the address of the values.
// ranks=2 verdict=passed
#include <mpi.h>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::vector<double> values(3);
    MPI_Bcast(values.data(), 3, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&values[0], 3, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&*values.begin() + 1, 2, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
