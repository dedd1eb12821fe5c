/* The probe only records; the grader draws every conclusion. */
#pragma once
#include "log.h"

/* No MPI function has more, and each is an integer or a pointer, so one signature forwards them all. */
enum { MOST_ARGUMENTS = 13 };
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l, word m

enum call_id {
#define CALL(name, kind, parameters) ID_##name,
#include "calls.def"
};

int intercept(enum call_id id, word *arguments, void *caller);
