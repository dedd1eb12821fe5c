// The type describes the values, and the member only points to them.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=another rank
#include <mpi.h>
#include <stddef.h>
#include <stdlib.h>

struct row {
    int length;
    double *values;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    struct row row = {1, calloc(1, sizeof(double))};
    MPI_Datatype type;
    MPI_Aint offsets[] = {offsetof(struct row, length), offsetof(struct row, values)};
    MPI_Type_create_struct(2, (int[]){1, 1}, offsets, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(&row, 1, type, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
