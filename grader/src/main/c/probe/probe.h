/* The probe only records; the grader draws every conclusion. */
#pragma once
#include "call.h"

int intercept(enum call_id id, word *arguments, void *caller);
