// The temporary lives until the call has returned.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <string>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    std::string got(40, ' ');
    MPI_Sendrecv(std::string(40, 'x').c_str(), 40, MPI_CHAR, 1 - rank, 0, &got[0], 40, MPI_CHAR, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    assert(got == std::string(40, 'x'));
    MPI_Finalize();
}
