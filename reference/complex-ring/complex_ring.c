// complex-ring: Send complex numbers to the next rank.
//
// A double complex lies in memory as two doubles, the real part first. So do the complex types of
// MPI and of libraries such as MAGMA and cuBLAS, so an array can be handed to them with no copy.
// Each rank holds an array a of the ten numbers (k, rank), for k = 1 to 10. Send it to the right
// neighbour in one message, and receive the left neighbour's into b.
//
// Every rank prints b. With 2 ranks or more, rank 1 prints
//
//     Rank 1 b: (1,0) (2,0) (3,0) (4,0) (5,0) (6,0) (7,0) (8,0) (9,0) (10,0)
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - each rank sends one message, of 10 double complex values or of 20 doubles.
// Any safe exchange is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check complex_ring.c

#include <complex.h>
#include <mpi.h>
#include <stdio.h>

enum { COUNT = 10, TAG = 17 };

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    double complex a[COUNT];
    double complex b[COUNT] = {0};
    // TODO: Fill a. The number with real part x and imaginary part y is x + y * I.
    // BEGIN SOLUTION
    for (int k = 1; k <= COUNT; k++) {
        a[k - 1] = k + rank * I;
    }
    // SKELETON: (void)a; // remove this line
    // END SOLUTION

    // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
    // neighbour is rank 0.
    // BEGIN SOLUTION
    int right = (rank + 1) % size;
    int left = (rank - 1 + size) % size;
    // END SOLUTION

    // TODO: Send a and receive b with MPI_Sendrecv, which does both at once, so the ranks cannot
    // block each other. A count is in elements of the type that you name: one MPI_C_DOUBLE_COMPLEX
    // is two MPI_DOUBLEs.
    // BEGIN SOLUTION
    MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                 b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    // END SOLUTION

    printf("Rank %d b:", rank);
    for (int k = 0; k < COUNT; k++) {
        printf(" (%g,%g)", creal(b[k]), cimag(b[k]));
    }
    printf("\n");

    MPI_Finalize();
    return 0;
}
