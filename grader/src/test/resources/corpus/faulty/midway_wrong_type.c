// One message in the middle of a long run has the wrong type.
// ranks=2 verdict=mpi_error kind=type_mismatch
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int whole = 1;
    float real = 0;
    for (int step = 0; step < 60000; step++) {
        if (rank == 0) MPI_Ssend(&whole, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
        else if (step == 30000) MPI_Recv(&real, 1, MPI_FLOAT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE); // FAULT
        else MPI_Recv(&whole, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    return MPI_Finalize();
}
