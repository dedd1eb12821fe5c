#include <mpi.h>
#include <stdio.h>

#include "jacobi.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double b[4], x[4] = {0};
    if (fread(b, sizeof *b, 4, fopen("b.bin", "rb")) != 4) return 1;
    solve(4, b, x);
    if (rank == 0) {
        fwrite(x, sizeof *x, 4, fopen("x.bin", "wb"));
        printf("%d unit tests failed\n", failed_tests());
    }
    return MPI_Finalize();
}
