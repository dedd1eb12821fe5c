// Structs of three doubles go as doubles, also from their first member.
// ranks=2 verdict=passed
#include <mpi.h>

typedef struct {
    double x, y, z;
} Point;

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Point points[2] = {{0}};
    MPI_Bcast(points, 6, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Bcast(&points[1].x, 3, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
