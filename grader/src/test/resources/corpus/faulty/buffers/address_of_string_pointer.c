// The address of a char pointer is sent as the text.
// ranks=2 verdict=mpi_error kind=wrong_buffer
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    char *greeting = "hello", room[6];
    if (rank == 0) MPI_Send(&greeting, 6, MPI_CHAR, 1, 0, MPI_COMM_WORLD); // FAULT
    if (rank == 1) MPI_Recv(room, 6, MPI_CHAR, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
