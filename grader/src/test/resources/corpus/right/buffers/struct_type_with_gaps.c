// The type skips a member, and is resized to the struct.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stddef.h>

#define LETTERS 5
typedef struct {
    char name[LETTERS];
    int *scratch;
    double mass[2];
    short kind;
} Body;

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Body bodies[3] = {0};
    MPI_Datatype loose, type;
    MPI_Aint offsets[] = {offsetof(Body, name), offsetof(Body, mass), offsetof(Body, kind)};
    MPI_Type_create_struct(3, (int[]){LETTERS, 2, 1}, offsets, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_SHORT}, &loose);
    MPI_Type_create_resized(loose, 0, sizeof(Body), &type);
    MPI_Type_commit(&type);
    MPI_Bcast(bodies, 3, type, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
