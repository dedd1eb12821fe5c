#pragma once
#include "call.h"

/* Where a receive or a probe may take any sender's message, names the sender that the grader's order gives. */
void choose_sender(const struct call *call, word *arguments);
