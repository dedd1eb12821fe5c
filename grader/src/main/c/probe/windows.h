/* Notes how large each window is, how far the one-sided calls reach into it, and when its memory goes. */
#pragma once
#include "call.h"
#include "heap.h"

/* For an access or a call that completes accesses. */
word window_of(const struct call *call, const word *arguments);
bool completes_accesses(const struct call *call);
bool may_be_in_window(word start, word end);
void before_window_call(const struct call *call, const word *arguments);
void after_window_call(const struct call *call, const word *arguments);
void windows_lose_block(struct block block);
