// The displacements leave out the gap before the double.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=offsetof
#include <mpi.h>

struct reading {
    int sensor;
    double value;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    struct reading last = {1, 2.5};
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, sizeof(int)}, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(&last, 1, type, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
