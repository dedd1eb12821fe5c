// The program defines an MPI function itself.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

static int broadcasts;

int MPI_Bcast(void *buffer, int count, MPI_Datatype type, int root, MPI_Comm comm) {
    broadcasts++;
    return PMPI_Bcast(buffer, count, type, root, comm);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Bcast(&rank, 1, MPI_INT, 0, MPI_COMM_WORLD);
    assert(broadcasts == 1);
    MPI_Finalize();
}
