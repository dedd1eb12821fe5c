#include <mpi.h>
#include <stdio.h>

int main(void) {
    MPI_Init(NULL, NULL);
    printf("starting\nrow 0: .#..\nhalf way\nrow 1: ..#.\n");
    return MPI_Finalize();
}
