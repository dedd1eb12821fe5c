#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static int rising(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int share = atoi(argv[1]) / size;
    float *values = calloc(2 * share, sizeof *values);
    MPI_File in, out;
    MPI_File_open(MPI_COMM_WORLD, argv[2], MPI_MODE_RDONLY, MPI_INFO_NULL, &in);
    MPI_File_read_at(in, 4 * share * rank, values, share, MPI_FLOAT, MPI_STATUS_IGNORE);
    MPI_File_close(&in);
    for (int phase = 0; phase < size; phase++) {
        int other = (rank + phase) % 2 ? rank - 1 : rank + 1, paired = other >= 0 && other < size;
        MPI_Sendrecv(values, share, MPI_FLOAT, paired ? other : MPI_PROC_NULL, 0, values + share, share, MPI_FLOAT,
                     paired ? other : MPI_PROC_NULL, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        qsort(values, (1 + paired) * share, sizeof *values, rising);
        if (paired && other < rank) memcpy(values, values + share, share * sizeof *values);
    }
    MPI_File_open(MPI_COMM_WORLD, argv[3], MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &out);
    MPI_File_write_at(out, 4 * share * rank, values, share, MPI_FLOAT, MPI_STATUS_IGNORE);
    MPI_File_close(&out);
    return MPI_Finalize();
}
