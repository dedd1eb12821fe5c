// A rank would give up by the clock, but too late: that is no deadlock.
// ranks=2 verdict=timeout seconds=2
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int found = 0;
    for (double start = MPI_Wtime(); rank == 0 && !found && MPI_Wtime() - start < 60;)
        MPI_Iprobe(1, 8, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
