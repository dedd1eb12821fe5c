// MPI_Waitsome says which messages, of different lengths, have come.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got[3][3] = {{0}}, mine[3] = {1, 2, 3}, done[3], count;
    MPI_Request requests[3];
    for (int tag = 0; tag < 3; tag++) MPI_Irecv(got[tag], 3, MPI_INT, 1 - rank, tag, MPI_COMM_WORLD, &requests[tag]);
    for (int tag = 2; tag >= 0; tag--) MPI_Send(mine, tag + 1, MPI_INT, 1 - rank, tag, MPI_COMM_WORLD);
    for (int left = 3; left > 0; left -= count) {
        MPI_Waitsome(3, requests, &count, done, MPI_STATUSES_IGNORE);
        for (int i = 0; i < count; i++) assert(got[done[i]][done[i]] == done[i] + 1);
    }
    assert(got[0][1] == 0);
    MPI_Finalize();
}
