// Only the ints at the start of a mixed struct are sent.
// ranks=2 verdict=passed
#include <mpi.h>

struct job {
    int first, last;
    double *results;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    struct job job = {1, 2, NULL};
    MPI_Bcast(&job, 2, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
