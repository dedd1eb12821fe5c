// The sizes agree, and the kinds do not.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>

static void add_up(float *values) {
    MPI_Allreduce(MPI_IN_PLACE, values, 2, MPI_INT, MPI_SUM, MPI_COMM_WORLD); // FAULT
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    float values[2] = {1, 2};
    add_up(values);
    MPI_Finalize();
}
