// Every rank names an int array MPI_DOUBLE.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI_INT
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int values[4] = {0};
    MPI_Bcast(values, 4, MPI_DOUBLE, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
