/* Mends what is slow or unsafe on a busy machine in the way that Open MPI starts and ends a rank. */
#define _GNU_SOURCE
#include "log.h"
#include <dlfcn.h>
#include <time.h>

/* MPI_Init and MPI_Finalize wait for the other ranks in naps of 100 microseconds, too short for a shared core. */
EXPORTED int usleep(useconds_t micros) {
    word nanos = depth > 0 && micros == 100 ? 1000000 : micros * (word)1000;
    return nanosleep(&(struct timespec){nanos / 1000000000, nanos % 1000000000}, NULL);
}

/* Open MPI 4.1 unloads its PMIx plugin before it stops the thread that runs the plugin's events. If that thread
 * has been kept waiting for a core, a right program crashes in MPI_Finalize. */
EXPORTED int orte_finalize(void) {
    int (*stop_thread)(const char *) = (int (*)(const char *))dlsym(RTLD_NEXT, "opal_progress_thread_pause");
    if (stop_thread) stop_thread(NULL);
    return ((int (*)(void))dlsym(RTLD_NEXT, "orte_finalize"))();
}

/* The rank is about to end, which unloads the plugins far more cheaply. */
EXPORTED int dlclose(void *library) {
    return depth > 0 ? 0 : ((int (*)(void *))dlsym(RTLD_NEXT, "dlclose"))(library);
}
