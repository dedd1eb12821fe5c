/* The main thread's stack in a compiled program. */
#pragma once
#include "log.h"

/* Whether the address was that of a local variable in a function that has since returned. */
bool is_in_returned_frame(word address);
