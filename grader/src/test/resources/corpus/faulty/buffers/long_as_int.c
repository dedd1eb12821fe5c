// A long is reduced as MPI_INT, which gives the right sum by luck.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI_LONG
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    long mine = rank, total = 0;
    MPI_Allreduce(&mine, &total, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
