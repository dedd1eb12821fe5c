/* The communicators and datatypes that MPI is sure to accept. Asking MPI about any other handle could raise an
 * error in the probe's call, in place of the program's. */
#pragma once
#include "call.h"

bool makes_handles(const struct call *call);
/* After such a call has succeeded. */
void add_new_handles(const struct call *call, const word *arguments);
/* Before a call that frees one, since that clears it. */
void remove_freed_handle(const word *arguments);
bool is_usable(word handle);
