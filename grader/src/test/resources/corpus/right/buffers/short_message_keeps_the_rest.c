// What the message does not reach stays as it was.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got[3] = {7, 8, 9};
    MPI_Request request;
    MPI_Irecv(got, 3, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(got[0] == 1 - rank && got[1] == 8 && got[2] == 9);
    MPI_Finalize();
}
