// MPI_2INT is given a struct whose value is a float.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>

struct best {
    float value;
    int owner;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    struct best mine = {1.5f, rank};
    MPI_Allreduce(MPI_IN_PLACE, &mine, 1, MPI_2INT, MPI_MAXLOC, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
