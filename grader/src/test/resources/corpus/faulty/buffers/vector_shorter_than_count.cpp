// The receiver's vector was not resized.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>
#include <vector>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    std::vector<double> values(rank == 0 ? 6 : 2);
    MPI_Bcast(values.data(), 6, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
