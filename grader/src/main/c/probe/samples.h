/* Notes the first bytes of what each call sends. SampleTable.java reads them. Any thread may call these. */
#pragma once
#include "call.h"

/* Before the call, as it may overwrite what it sends. */
void take_sample(const struct call *call, const word *arguments);
/* After a call that succeeded. */
void follow_sampled_call(const struct call *call, const word *arguments);
/* Once the thread's call has its place in the log. */
void number_sample(word call_index);
