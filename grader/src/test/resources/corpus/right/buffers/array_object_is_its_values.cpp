// These objects hold their values themselves.
// ranks=2 verdict=passed
#include <mpi.h>
#include <array>
#include <complex>
#include <utility>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::array<int, 3> values{};
    std::vector<std::array<double, 2>> points(2);
    std::pair<int, int> range{1, 2};
    std::complex<float> number;
    MPI_Bcast(&values, 3, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(points.data(), 4, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&range, 2, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(&number, 2, MPI_FLOAT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
