/* Runs the modules that hold buffers against their calls. */
#pragma once
#include "call.h"

/* It may give MPI another buffer to receive into, and gives a buffer that is to be sent its own contents back. */
void inspect_before(const struct call *call, word *arguments);
/* It puts the arguments back and delivers messages, so it comes first after the call. */
void inspect_after(const struct call *call, word *arguments, bool achieved);
