// The displacements lead from one variable to others.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    double low = 0, high = 1;
    int steps = 8;
    MPI_Aint base, offsets[3] = {0};
    MPI_Get_address(&low, &base), MPI_Get_address(&high, &offsets[1]), MPI_Get_address(&steps, &offsets[2]);
    offsets[1] -= base, offsets[2] -= base;
    MPI_Datatype type;
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, offsets, (MPI_Datatype[]){MPI_DOUBLE, MPI_DOUBLE, MPI_INT}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(&low, 1, type, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
