// The local sum starts from whatever the stack held.
// ranks=2 verdict=mpi_error kind=uninitialized_memory hint=start each sum at 0
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int sum, total;
    for (int i = rank; i < 10; i += 2) sum += i;
    MPI_Reduce(&sum, &total, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD); // FAULT
    if (rank == 0) printf("total %d\n", total);
    MPI_Finalize();
}
