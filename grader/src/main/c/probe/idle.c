/* Counts the turns in which MPI's progress loop finds nothing to do, and lets a rank that has waited for a while
 * sleep. Open MPI only yields, which on a full machine takes the cores from the ranks that have work. */
#define _GNU_SOURCE
#include "idle.h"
#include "clocks.h"
#include "site.h"
#include "threads.h"
#include <dlfcn.h>
#include <sys/syscall.h>
#include <time.h>

enum { SPIN_NANOS = 200000, LONGEST_NAP_NANOS = 1000000, LONG_WAIT_ROUNDS = 32 };

static THREAD_LOCAL word idle_since, yields;

void reset_idle(void) {
    idle_since = 0;
    record.header->idle_rounds = 0;
}

/* Finding the site and counting threads cost too much for every call, so they are done for those that wait. */
static void waiting_long(void) {
    if (!slot) return;
    if (slot[SITE] == 0) slot[SITE] = find_site();
    note_other_threads();
}

EXPORTED int sched_yield(void) {
    if (depth == 0) return syscall(SYS_sched_yield);
    word now = wall_time();
    yields++;
    if (idle_since == 0) idle_since = now;
    if (now - idle_since < SPIN_NANOS) return syscall(SYS_sched_yield);
    if (++record.header->idle_rounds % LONG_WAIT_ROUNDS == 0) waiting_long();
    word nap = (now - idle_since) / 8;
    return nanosleep(&(struct timespec){0, nap < LONGEST_NAP_NANOS ? nap : LONGEST_NAP_NANOS}, NULL), 0;
}

/* With mpi_yield_when_idle, a turn that does not yield has moved something. */
EXPORTED int opal_progress(void) {
    static int (*real)(void);
    if (!real) real = (int (*)(void))dlsym(RTLD_NEXT, "opal_progress");
    word before = yields;
    int events = real();
    if (depth > 0 && yields == before) reset_idle();
    return events;
}
