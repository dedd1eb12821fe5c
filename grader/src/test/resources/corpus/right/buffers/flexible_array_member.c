// The struct is longer than its type says.
// ranks=2 verdict=passed
#include <mpi.h>
#include <stdlib.h>

struct list {
    int length, items[];
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    struct list *list = calloc(1, sizeof *list + 8 * sizeof(int));
    MPI_Bcast(list, 9, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(list->items, 8, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
