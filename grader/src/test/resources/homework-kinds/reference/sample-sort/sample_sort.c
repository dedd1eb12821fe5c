#include <mpi.h>
#include <stdio.h>

int main(void) {
    int rank, size, value, counts[10] = {0};
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    while (rank == 0 && scanf("%d", &value) == 1) counts[value]++;
    MPI_Bcast(counts, 10, MPI_INT, 0, MPI_COMM_WORLD);
    char path[32];
    snprintf(path, sizeof path, "bucket%d.txt", rank);
    FILE *bucket = fopen(path, "w");
    for (value = 0; value < 10; value++)
        while (value * size / 10 == rank && counts[value]-- > 0) fprintf(bucket, "%d\n", value);
    return MPI_Finalize();
}
