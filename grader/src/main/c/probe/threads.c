#include "threads.h"
#include <mpi.h>

bool threads_may_call;
static word library_threads;

word count_threads(void) {
    struct stat tasks;
    return stat("/proc/self/task", &tasks) == 0 ? (word)tasks.st_nlink - 2 : 0;
}

void note_library_threads(word threads_before) {
    int level;
    PMPI_Query_thread(&level);
    threads_may_call = level == MPI_THREAD_MULTIPLE;
    library_threads = count_threads() - threads_before;
    record.header->other_threads = threads_may_call;
}

void note_other_threads(void) {
    if (threads_may_call) record.header->other_threads = count_threads() - library_threads - 1;
}
