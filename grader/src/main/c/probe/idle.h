#pragma once

void reset_idle(void);
/* One turn of MPI's progress loop. */
__attribute__((visibility("default"))) int opal_progress(void);
