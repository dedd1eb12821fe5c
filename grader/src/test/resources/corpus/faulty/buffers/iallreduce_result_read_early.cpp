// The sum is printed before its wait.
// ranks=2 verdict=mpi_error kind=buffer_in_use
#include <mpi.h>
#include <iostream>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int total = 0;
    MPI_Request request;
    MPI_Iallreduce(&rank, &total, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &request);
    std::cout << total << std::endl; // FAULT
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
