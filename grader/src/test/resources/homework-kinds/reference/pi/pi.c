#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

static double total(double part, int rank, int size) {
    double sum = part;
    if (rank > 0) return MPI_Send(&part, 1, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD);
    for (int from = 1; from < size; from++) {
        MPI_Recv(&part, 1, MPI_DOUBLE, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        sum += part;
    }
    return sum;
}

int main(int argc, char **argv) {
    int rank, size, steps = atoi(argv[1]);
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    double part = 0, pi;
    for (int i = rank; i < steps; i += size) {
        double x = (i + 0.5) / steps;
        part += 4 / (1 + x * x) / steps;
    }
    pi = total(part, rank, size);
    if (rank == 0) printf("pi is about %f\n", pi);
    return MPI_Finalize();
}
