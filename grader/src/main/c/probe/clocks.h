#pragma once
#include "log.h"

/* How often this thread has asked for the time, outside MPI. */
extern THREAD_LOCAL word clock_readings;

/* In nanoseconds. These do not count as readings. */
word wall_time(void);
word thread_time(void);
word process_time(void);
