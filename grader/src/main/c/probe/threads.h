/* Whether another thread of the rank could call MPI. If so, a waiting rank is not proven to be stuck. */
#pragma once
#include "log.h"

extern bool threads_may_call;

word count_threads(void);
/* Called after MPI_Init: the threads that it added are MPI's own. */
void note_library_threads(word threads_before);
void note_other_threads(void);
