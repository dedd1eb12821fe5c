// The struct has no gap, though one like it would.
// ranks=2 verdict=passed
#include <mpi.h>

struct __attribute__((packed)) reading {
    int sensor;
    double value;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    struct reading last = {1, 2.5};
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4}, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(&last, 1, type, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
