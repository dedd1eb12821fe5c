// A pair type describes a struct, given whole or by its first member.
// ranks=2 verdict=passed
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    struct {
        double value;
        int owner;
    } mine = {rank, rank}, best;
    MPI_Allreduce(&mine.value, &best, 1, MPI_DOUBLE_INT, MPI_MAXLOC, MPI_COMM_WORLD);
    MPI_Finalize();
}
