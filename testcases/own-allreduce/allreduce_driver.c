// The course's driver for own-allreduce. The grader always uses its own copy.
//
//     mpicc allreduce_driver.c own_allreduce.c && mpirun -np 5 ./a.out SEED

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#include "own_allreduce.h"

static long long state;

// Multiples of 1/1024 with 31 bits: their sum is exact in any order, and a float cannot hold them.
static double next_value(void) {
    state = state * 48271 % 2147483647;
    return (state - 1073741824) / 1024.0;
}

// Prints the first wrong element, or else the last.
static void try_call(int call, int count, MPI_Comm comm) {
    double *values = malloc(count * sizeof *values);
    double *sums = malloc(count * sizeof *sums);
    double *right = malloc(count * sizeof *right);
    for (int i = 0; i < count; i++) {
        values[i] = next_value();
        sums[i] = -1;
    }
    MPI_Allreduce(values, right, count, MPI_DOUBLE, MPI_SUM, comm);

    own_allreduce(values, sums, count, comm);

    int rank, members, i = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(comm, &members);
    while (i < count - 1 && sums[i] == right[i]) i++;
    printf("call %d on rank %d, with %d members and count %d: sums[%d] is %.17g and should be %.17g\n", call, rank,
           members, count, i, sums[i], right[i]);
    free(values);
    free(sums);
    free(right);
}

static void try_part(int call, int count, int color, int key) {
    MPI_Comm part;
    MPI_Comm_split(MPI_COMM_WORLD, color, key, &part);
    try_call(call, count, part);
    MPI_Comm_free(&part);
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    state = (argc > 1 ? atoi(argv[1]) : 1) * 1000LL + rank + 1;

    try_call(1, 7, MPI_COMM_WORLD);
    try_part(2, 5000, 0, size - rank);       // all the ranks, in reverse
    try_part(3, 1, rank % 2, rank);          // the even ranks, and the odd
    try_part(4, 100, rank < size / 4, rank); // the first quarter, and the rest

    MPI_Finalize();
    return 0;
}
