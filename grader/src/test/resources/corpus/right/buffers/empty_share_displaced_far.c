// A share of nothing may have any displacement.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int mine[2] = {0}, all[2];
    MPI_Gatherv(mine, rank == 0 ? 2 : 0, MPI_INT, all, (int[]){2, 0}, (int[]){0, 99}, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
