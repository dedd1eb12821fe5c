#include <mpi.h>

void step(double *positions, int count, int all) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += positions[i];
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    for (int i = 0; i < count; i++) positions[i] += 0.1 * (sum / all - positions[i]);
}
