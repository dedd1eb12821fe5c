// The receive's type describes the largest message, and the buffer holds the one that comes.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    int rank, values[4] = {1, 2, 3, 4};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Datatype blocks;
    MPI_Type_vector(100, 4, 8, MPI_INT, &blocks);
    MPI_Type_commit(&blocks);
    if (rank == 0) MPI_Send(values, 4, MPI_INT, 1, 0, MPI_COMM_WORLD);
    if (rank == 1) MPI_Recv(values, 1, blocks, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Type_free(&blocks);
    return MPI_Finalize();
}
