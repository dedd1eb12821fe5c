// The literal's comma would part a macro's arguments.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int sums[2];
    MPI_Allreduce((int[]){1, 2}, sums, 2, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    assert(sums[1] == 4);
    MPI_Finalize();
}
