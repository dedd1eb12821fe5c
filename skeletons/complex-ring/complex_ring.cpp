// complex-ring: Send complex numbers to the next rank.
//
// A std::complex<double> lies in memory as two doubles, the real part first. So do the complex
// types of MPI and of libraries such as MAGMA and cuBLAS, so an array can be handed to them with
// no copy. Each rank holds an array a of the ten numbers (k, rank), for k = 1 to 10. Send it to
// the right neighbour in one message, and receive the left neighbour's into b.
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
// Check your work with: grade.sh check complex_ring.cpp

// Use MPI's C interface only: its C++ classes are no longer part of the standard.
#define OMPI_SKIP_MPICXX 1
#include <mpi.h>

#include <complex>
#include <cstdio>
#include <vector>

constexpr int COUNT = 10;
constexpr int TAG = 17;

// A complex number as a C library declares it.
struct LibraryComplex {
    double x, y;
};
static_assert(sizeof(LibraryComplex) == sizeof(std::complex<double>), "both are two doubles");

// Stands for a routine of such a library, which knows nothing of std::complex.
static void print_numbers(int rank, const LibraryComplex *numbers) {
    std::printf("Rank %d b:", rank);
    for (int k = 0; k < COUNT; k++) {
        std::printf(" (%g,%g)", numbers[k].x, numbers[k].y);
    }
    std::printf("\n");
}

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    std::vector<std::complex<double>> a(COUNT), b(COUNT);
    // TODO: Fill a. The number with real part x and imaginary part y is std::complex<double>(x, y).

    // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
    // neighbour is rank 0.

    // TODO: Send a.data() and receive into b.data() with MPI_Sendrecv, which does both at once, so
    // the ranks cannot block each other. A count is in elements of the type that you name: one
    // MPI_CXX_DOUBLE_COMPLEX is two MPI_DOUBLEs.

    // The cast copies nothing: it gives the same bytes the library's type.
    print_numbers(rank, reinterpret_cast<const LibraryComplex *>(b.data()));

    MPI_Finalize();
    return 0;
}
