// cylinder: Sum around each ring of a cylinder.
//
// Arrange the ranks in a two-dimensional grid whose shape comes from MPI_Dims_create, and let MPI
// reorder them. Dimension 0 is periodic and dimension 1 is not, so the grid is a cylinder: a stack
// of rings that run along dimension 0. Sum the grid ranks around each ring. In each step, every
// rank sends a value to its right neighbour and receives one from its left, adds what arrived to
// its sum, and passes it on in the next step.
//
// Every rank prints its grid rank, its coordinates and its ring's sum. 12 ranks form a 4 x 3 grid,
// in which rank 5 prints
//
//      5, Coords=(1,2): Sum = 26
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - MPI_Dims_create is called;
//   - the grid has that shape, and only dimension 0 is periodic;
//   - reordering is allowed (a fifth of the points);
//   - data moves along dimension 0, on the grid or on a communicator made from it.
// Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check cylinder.c

#include <mpi.h>
#include <stdio.h>

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int size;
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    // TODO: Let MPI_Dims_create choose the grid's shape, dims. It fills in only the entries that
    // are 0. Then make the grid with MPI_Cart_create, which takes a "periodic" flag for each
    // dimension.
    MPI_Comm grid;
    grid = MPI_COMM_WORLD; // replace this line

    // MPI may have reordered the ranks, so ask the grid.
    int rank;
    MPI_Comm_rank(grid, &rank);

    // TODO: Ask MPI_Cart_coords where this rank is. Then ask MPI_Cart_rank who is one step to the
    // left and one to the right along dimension 0. In a periodic dimension, a coordinate past
    // either end wraps around.
    int coords[2] = {-1, -1};

    int sum = 0;
    // TODO: Pass the ranks around this ring, which has dims[0] members, and add up what arrives. In
    // each step, start the send with MPI_Issend, receive with MPI_Recv, and call MPI_Wait before
    // you reuse the send buffer. With a blocking send, every rank could wait for a neighbour that
    // is also still sending.

    printf("%2d, Coords=(%d,%d): Sum = %d\n", rank, coords[0], coords[1], sum);

    // TODO: Release the communicator that you made, with MPI_Comm_free.

    MPI_Finalize();
    return 0;
}
