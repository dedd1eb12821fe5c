/* The processes below the warden. As a subreaper, it stays the ancestor of orphans. */
#pragma once
#include <sys/types.h>

/* The one process that stays from command to command, or 0. */
extern pid_t background;

/* Ends all but the background process, and returns how many were alive. */
int end_descendants(void);

/* Processes and threads below the warden. */
long tasks_below(void);

/* Processes and threads of the whole machine. This is quick to ask for. */
long tasks_on_machine(void);
