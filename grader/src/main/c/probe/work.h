/* Measures the processor time that a rank uses between its MPI calls. */
#pragma once
#include "log.h"

/* A call begins, and ends. */
void pause_work(void);
void resume_work(void);
/* The call in progress is a poll that found nothing. */
void count_failed_poll(void);
/* The nanoseconds of work since this was last asked. */
word take_work(void);
/* Some of this thread's time stands for more, or for less. Python's imports are taken off with it too. */
EXPORTED void mpigrade_adjust_work(word nanos);

/* The program is over, and Python clears up before it calls MPI_Finalize. */
EXPORTED void mpigrade_end_work(void);
/* Time in another thread that has been accounted for. */
void count_helper_time(word nanos);
/* Called after MPI_Finalize. */
void finish_work(void);
