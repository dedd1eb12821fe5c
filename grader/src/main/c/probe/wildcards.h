#pragma once
#include "call.h"

/* Where a receive or a probe may take any sender's message, names the sender that the grader's order gives.
 * A send to a wildcard that is open already waits for its turn in that order. */
void choose_sender(const struct call *call, word *arguments);
