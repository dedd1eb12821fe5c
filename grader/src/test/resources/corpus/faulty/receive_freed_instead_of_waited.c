// Freeing the request is taken for waiting.
// ranks=2 verdict=mpi_error kind=request_not_completed
#include <mpi.h>
#include <unistd.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    static int value;
    if (rank == 0) {
        usleep(50000); // The receive is still open in MPI_Finalize.
        MPI_Send(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
    } else {
        MPI_Request request;
        MPI_Irecv(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &request); // FAULT
        MPI_Request_free(&request);
    }
    MPI_Finalize();
}
