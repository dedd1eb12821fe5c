// A struct with a double is sent as ints.
// ranks=2 verdict=mpi_error kind=wrong_element_type
#include <mpi.h>
#include <vector>

struct Task {
    int first, last;
    double weight;
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::vector<Task> tasks(2);
    MPI_Bcast(tasks.data(), 8, MPI_INT, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
