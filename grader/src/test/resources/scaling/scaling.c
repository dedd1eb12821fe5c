// Programs whose speed-up is known: scaling PATTERN TURNS. Rank 0 prints the time by the wall clock.
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ITEMS = 64, TASKS = 992, STEPS = 200, SMALL_STEPS = 4000, WIDTH = 512 };

static int rank, size;
static volatile long sink;

static void work(long turns) {
    long value = sink;
    for (long turn = 0; turn < turns; turn++) value = (value * 31 + turn) % 1000003;
    sink = value;
}

static void pipeline(long turns, int items) {
    for (int item = 0, token = 0; item < items; item++) {
        if (rank > 0) MPI_Recv(&token, 1, MPI_INT, rank - 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        work(turns / items / size);
        if (rank + 1 < size) MPI_Send(&token, 1, MPI_INT, rank + 1, 0, MPI_COMM_WORLD);
    }
}

static void workers(long turns) {
    MPI_Status status;
    int task = 0;
    for (int next = 0; rank == 0 && next < TASKS + size - 1; next++) {
        if (size == 1) work(turns / TASKS * (next % 3 + 1) / 2);
        if (size > 1) MPI_Recv(&task, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &status);
        if (size > 1) MPI_Send(&next, 1, MPI_INT, status.MPI_SOURCE, 0, MPI_COMM_WORLD);
    }
    while (rank > 0) {
        MPI_Send(&task, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        MPI_Recv(&task, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &status);
        if (task >= TASKS) break;
        work(turns / TASKS * (task % 3 + 1) / 2);
    }
}

static void stencil(long turns) {
    int rows = turns / STEPS / WIDTH * 4 / size, up = (rank + size - 1) % size, down = (rank + 1) % size;
    double *old = calloc((rows + 2) * WIDTH, sizeof *old), *new = calloc((rows + 2) * WIDTH, sizeof *new), *spare;
    for (int step = 0; step < STEPS; step++, spare = old, old = new, new = spare) {
        MPI_Sendrecv(old + WIDTH, WIDTH, MPI_DOUBLE, up, 0, old + (rows + 1) * WIDTH, WIDTH, MPI_DOUBLE, down, 0,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Sendrecv(old + rows * WIDTH, WIDTH, MPI_DOUBLE, down, 1, old, WIDTH, MPI_DOUBLE, up, 1, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
        for (int at = WIDTH; at < (rows + 1) * WIDTH; at++)
            new[at] = (old[at - 1] + old[at + 1] + old[at - WIDTH] + old[at + WIDTH] + 1) / 5;
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    const char *pattern = argv[1];
    long turns = atol(argv[2]);
    MPI_Barrier(MPI_COMM_WORLD);
    double start = MPI_Wtime();
    if (!strcmp(pattern, "balanced")) work(turns / size);
    if (!strcmp(pattern, "unbalanced")) work(turns / size * 2 * (rank + 1) / (size + 1));
    if (!strcmp(pattern, "serial")) pipeline(turns, 1);
    if (!strcmp(pattern, "pipelined")) pipeline(turns, ITEMS);
    if (!strcmp(pattern, "workers")) workers(turns);
    if (!strcmp(pattern, "stencil")) stencil(turns);
    for (int step = 0, sum; !strcmp(pattern, "latency") && step < SMALL_STEPS; step++) {
        work(turns / SMALL_STEPS / 10 / size);
        MPI_Allreduce(&step, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    }
    if (!strcmp(pattern, "hybrid")) {
#pragma omp parallel for num_threads(2)
        for (int half = 0; half < 2; half++) work(turns / size / 2);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0) printf("%f\n", MPI_Wtime() - start);
    return MPI_Finalize();
}
