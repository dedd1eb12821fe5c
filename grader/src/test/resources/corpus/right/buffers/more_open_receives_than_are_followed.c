// Three hundred receives are open at once.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int got[300];
    MPI_Request requests[300];
    for (int i = 0; i < 300; i++) MPI_Irecv(&got[i], 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[i]);
    for (int i = 0; i < 300; i++) MPI_Send(&i, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Waitall(300, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < 300; i++) assert(got[i] == i);
    MPI_Finalize();
}
