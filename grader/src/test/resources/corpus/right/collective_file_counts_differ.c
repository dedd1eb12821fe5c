// Each rank may give a collective file call its own count and type.
// ranks=3 verdict=passed
#include <mpi.h>

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, values[3] = {1, 2, 3};
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_File file;
    MPI_File_open(MPI_COMM_WORLD, "values", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_write_at_all(file, rank * sizeof values, values, rank, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_read_at_all(file, rank * sizeof values, values, rank, rank == 1 ? MPI_BYTE : MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_close(&file);
    MPI_Finalize();
    return 0;
}
