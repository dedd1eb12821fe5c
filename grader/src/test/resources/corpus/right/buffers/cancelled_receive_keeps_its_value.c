// No message comes, so the default stands.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int limit = 5, *unused = malloc(200000);
    MPI_Request requests[2];
    MPI_Irecv(&limit, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Irecv(unused, 50000, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Cancel(&requests[0]), MPI_Cancel(&requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    free(unused);
    assert(limit == 5);
    MPI_Finalize();
}
