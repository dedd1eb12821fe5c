#include <mpi.h>

void read_matrices(int shape[3], int **a, int **b);
void print_product(const int shape[3], const int *a, const int *b);

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int shape[3], *a, *b;
    read_matrices(shape, &a, &b);
    print_product(shape, a, b);
    return MPI_Finalize();
}
