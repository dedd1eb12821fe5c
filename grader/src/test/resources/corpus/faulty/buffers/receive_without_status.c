// The status is left out.
// ranks=2 verdict=compile_error kind=compile_error hint=MPI_STATUS_IGNORE
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int value;
    MPI_Recv(&value, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
