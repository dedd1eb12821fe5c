// The recursion has no end.
// ranks=2 verdict=crashed kind=stack_overflow hint=recursion
#include <mpi.h>
#include <stdio.h>

static int depth(volatile int *above) { volatile int here = *above; return depth(&here) + here; } // FAULT

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    printf("%d\n", depth(&rank));
    MPI_Finalize();
}
