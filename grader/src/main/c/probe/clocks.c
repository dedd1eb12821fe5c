/* Counts the program's looks at the clock: a rank that polls and looks at it may be about to give up. */
#define _GNU_SOURCE
#include "clocks.h"
#include <dlfcn.h>
#include <time.h>

THREAD_LOCAL word clock_readings;

static int read_clock(clockid_t clock, struct timespec *time) {
    static int (*real)(clockid_t, struct timespec *);
    if (!real) real = (int (*)(clockid_t, struct timespec *))dlsym(RTLD_NEXT, "clock_gettime");
    return real(clock, time);
}

static word nanos(clockid_t clock) {
    struct timespec time;
    read_clock(clock, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

word wall_time(void) { return nanos(CLOCK_MONOTONIC); }
word thread_time(void) { return nanos(CLOCK_THREAD_CPUTIME_ID); }
word process_time(void) { return nanos(CLOCK_PROCESS_CPUTIME_ID); }

EXPORTED int clock_gettime(clockid_t clock, struct timespec *time) {
    clock_readings += depth == 0;
    return read_clock(clock, time);
}

/* The C library's other clocks do not go through the one above. Each takes at most two pointers. */
#define COUNT_READINGS(name)                                                  \
    EXPORTED word counted_##name(void *first, void *second) __asm__(#name);   \
    word counted_##name(void *first, void *second) {                          \
        static word (*real)(void *, void *);                                  \
        if (!real) real = (word(*)(void *, void *))dlsym(RTLD_NEXT, #name);   \
        clock_readings += depth == 0;                                         \
        return real(first, second);                                           \
    }
COUNT_READINGS(gettimeofday)
COUNT_READINGS(time)
COUNT_READINGS(clock)
COUNT_READINGS(timespec_get)
COUNT_READINGS(getrusage)
