// The string object is passed for its characters.
// ranks=2 verdict=mpi_error kind=wrong_buffer hint=text.data()
#include <mpi.h>
#include <string>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    std::string text = "hello";
    MPI_Bcast(&text, 5, MPI_CHAR, 0, MPI_COMM_WORLD); // FAULT
    MPI_Finalize();
}
