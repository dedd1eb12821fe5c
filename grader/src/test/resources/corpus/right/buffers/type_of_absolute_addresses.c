// The buffer is MPI_BOTTOM.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int value = rank;
    MPI_Aint address;
    MPI_Get_address(&value, &address);
    MPI_Datatype type;
    MPI_Type_create_hindexed(1, (int[]){1}, &address, MPI_INT, &type);
    MPI_Type_commit(&type);
    MPI_Request request;
    MPI_Ibcast(MPI_BOTTOM, 1, type, 0, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(value == 0);
    MPI_Finalize();
}
