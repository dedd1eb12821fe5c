// The receive buffer is also the input, or only the root's.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int total = rank + 1, all[2] = {-1, -1};
    MPI_Request requests[2];
    MPI_Iallreduce(MPI_IN_PLACE, &total, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &requests[0]);
    MPI_Igather(&rank, 1, MPI_INT, all, 1, MPI_INT, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    assert(total == 3 && all[1] == (rank == 0 ? 1 : -1));
    MPI_Finalize();
}
