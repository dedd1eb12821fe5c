// Both ranks receive first, after many safe exchanges.
// ranks=2 verdict=deadlock kind=deadlock
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int out = rank, in = 0;
    for (int step = 0; step < 40000; step++)
        MPI_Sendrecv(&out, 1, MPI_INT, 1 - rank, step % 1000, &in, 1, MPI_INT, 1 - rank, step % 1000, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Recv(&in, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE); // FAULT
    return MPI_Finalize();
}
