/* Where the modules that look into a call's buffers are called from. */
#pragma once
#include "call.h"

/* The arguments are in the log already, so a module may replace one. */
void before_call(const struct call *call, word *arguments);
/* `achieved` is false for a call that failed, and for a poll that found nothing. */
void after_call(const struct call *call, word *arguments, bool achieved);
