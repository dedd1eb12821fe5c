// The program has an allocator of its own.
// ranks=2 verdict=passed
#include <mpi.h>

static char pool[1 << 16];
static size_t used;

void *operator new(size_t bytes) { return pool + (used += bytes + 16) - bytes; }
void operator delete(void *) noexcept {}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *values = new int[4]();
    MPI_Bcast(values, 4, MPI_INT, 0, MPI_COMM_WORLD);
    delete[] values;
    MPI_Finalize();
}
