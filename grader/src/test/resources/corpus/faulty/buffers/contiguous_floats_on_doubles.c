// A derived type of floats describes doubles.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double point[3] = {0};
    MPI_Datatype triple;
    MPI_Type_contiguous(3, MPI_FLOAT, &triple);
    MPI_Type_commit(&triple);
    MPI_Bcast(point, 1, triple, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
