// The type leaves out the last member, so its items are closer than the structs.
// ranks=2 verdict=mpi_error kind=wrong_element_type hint=resized
#include <mpi.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct {
    int id;
    double mass, scratch;
} Body;

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Body *bodies = calloc(3, sizeof(Body));
    MPI_Datatype type;
    MPI_Aint offsets[] = {offsetof(Body, id), offsetof(Body, mass)};
    MPI_Type_create_struct(2, (int[]){1, 1}, offsets, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(bodies, 3, type, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
