#include <mpi.h>
#include <stdio.h>

int main(void) {
    int rank, sum;
    char clusters[64] = "";
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0 && !fgets(clusters, sizeof clusters, fopen("clusters.txt", "r"))) return 1;
    MPI_Bcast(clusters, sizeof clusters, MPI_CHAR, 0, MPI_COMM_WORLD);
    printf("%d -> %s", rank, clusters);
    MPI_Reduce(&rank, &sum, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) printf("Result: %d\n", sum);
    return MPI_Finalize();
}
