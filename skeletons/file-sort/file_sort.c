// file-sort: Sort a file of floats that is too large for one rank.
//
//     file_sort N IN OUT
//
// IN holds N little-endian 32-bit floats, none of them NaN. Write them to OUT in rising order, in
// the same form. N is at least 1, and may be less than the number of ranks.
//
// One way is odd-even transposition. Each rank sorts a block of the file. Then, in as many phases
// as there are ranks, neighbours pair up, first 0-1, 2-3, ... and then 1-2, 3-4, ..., and the
// lower rank of each pair keeps the smaller half of their values.
//
// Graded, for any number of ranks:
//   - the file OUT;
//   - from 4 ranks and 1,000 values: the ranks pass values to each other, and no single call
//     reads or receives more than half of them.
//
// Check your work with: grade.sh check file_sort.c

#include <math.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static int rising(const void *a, const void *b) {
    float x = *(const float *)a, y = *(const float *)b;
    return (x > y) - (x < y);
}

// Both blocks are sorted. Leaves the smaller or the larger half of their values in mine, sorted.
static void keep_half(float *mine, const float *theirs, int block, int smaller) {
    float *both = malloc(2 * block * sizeof *both);
    for (int i = 0, j = 0; i + j < 2 * block;) {
        int at = i + j;
        both[at] = j == block || (i < block && mine[i] <= theirs[j]) ? mine[i++] : theirs[j++];
    }
    memcpy(mine, smaller ? both : both + block, block * sizeof *mine);
    free(both);
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    // This rank has count values of the file, from start on. So that all blocks are equally long,
    // the rest of each is infinity, which sorts to the end and is never written.
    int n = atoi(argv[1]);
    int block = (n + size - 1) / size;
    int start = rank * block < n ? rank * block : n;
    int count = n - start < block ? n - start : block;
    float *mine = malloc(block * sizeof *mine), *theirs = malloc(block * sizeof *theirs);
    for (int i = 0; i < block; i++) {
        mine[i] = INFINITY;
    }

    // TODO: Read this rank's values from the file argv[2] with MPI_File_read_at, whose offset is in bytes.

    qsort(mine, block, sizeof *mine, rising);
    // TODO: In each phase, swap blocks with this phase's partner, if there is one, and keep a half.

    // TODO: Write this rank's values to the same place in the file argv[3].

    free(theirs);
    free(mine);
    MPI_Finalize();
    return 0;
}
