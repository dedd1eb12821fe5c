#include "errors.h"
#include "site.h"
#include <mpi.h>
#include <stdarg.h>
#include <stdio.h>

int error_class(int code) {
    int class = code;
    if (code != MPI_SUCCESS) PMPI_Error_class(code, &class);
    return class;
}

/* Stands in for MPI_ERRORS_ARE_FATAL, whose message goes to mpirun and races with its killing the ranks. */
static void fatal_error(void *handle, int *code, ...) {
    (void)handle;
    va_list extra;
    va_start(extra, code);
    const char *function = va_arg(extra, const char *); /* Open MPI passes the function's name. */
    va_end(extra);
    snprintf((char *)record.header->error_function, sizeof record.header->error_function, "%s", function ? function : "");
    record.header->error_class = error_class(*code);
    note_last_sites();
    fflush(stdout);
    _exit(1);
}

void catch_communicator_errors(void) {
    MPI_Errhandler handler;
    PMPI_Comm_create_errhandler((MPI_Comm_errhandler_function *)fatal_error, &handler);
    PMPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    PMPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
}

/* A window does not inherit its communicator's handler. */
void catch_window_errors(word window) {
    static MPI_Errhandler handler;
    if (!handler) PMPI_Win_create_errhandler((MPI_Win_errhandler_function *)fatal_error, &handler);
    PMPI_Win_set_errhandler((MPI_Win)window, handler);
}
