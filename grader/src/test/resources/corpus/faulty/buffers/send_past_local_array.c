// One element more is sent than the array has.
// ranks=2 verdict=mpi_error kind=buffer_too_short
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int values[4] = {1, 2, 3, 4}, room[5];
    if (rank == 0) MPI_Send(values, 5, MPI_INT, 1, 0, MPI_COMM_WORLD); // FAULT
    if (rank == 1) MPI_Recv(room, 5, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
