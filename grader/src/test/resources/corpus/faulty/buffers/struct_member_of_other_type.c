// A float member is described as MPI_INT.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>
#include <stddef.h>

typedef struct {
    int count;
    float mean;
} Summary;

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Summary first = {1, 2}, second = first;
    MPI_Datatype type;
    MPI_Aint offsets[] = {offsetof(Summary, count), offsetof(Summary, mean)};
    MPI_Type_create_struct(2, (int[]){1, 1}, offsets, (MPI_Datatype[]){MPI_INT, MPI_INT}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(&second, 1, type, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
