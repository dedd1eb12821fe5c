// The recursion uses a good part of the stack.
// ranks=2 verdict=passed
#include <mpi.h>
#include <assert.h>

static int depth(int left) {
    volatile char frame[200] = {1};
    return left ? depth(left - 1) + frame[0] : 0;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    assert(depth(20000) == 20000);
    MPI_Finalize();
}
