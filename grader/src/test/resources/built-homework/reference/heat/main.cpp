#include <mpi.h>

extern "C" void save_row(const double *values, int count);
double warmed(int cell);

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double mine[4], rod[8];
    for (int i = 0; i < 4; i++) mine[i] = warmed(4 * rank + i);
    MPI_Gather(mine, 4, MPI_DOUBLE, rod, 4, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    if (rank == 0) save_row(rod, 8);
    return MPI_Finalize();
}
