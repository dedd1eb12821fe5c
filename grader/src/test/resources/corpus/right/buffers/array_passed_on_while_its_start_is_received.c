// The array is given as &line, and a function is given it to work on the rest.
// ranks=2 verdict=passed
#include <mpi.h>

static void smooth(double *line) { line[2] = (line[1] + line[3]) / 2; }

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double line[4] = {0, 1, 2, 3};
    MPI_Request request;
    MPI_Irecv(&line, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &request);
    smooth(line);
    MPI_Send(&line[3], 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
}
