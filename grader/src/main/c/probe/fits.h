/* Notes, for each place that calls MPI, what the call says of its buffers beside what they really are. */
#pragma once
#include "call.h"

void note_buffers(const struct call *call, const word *arguments);
