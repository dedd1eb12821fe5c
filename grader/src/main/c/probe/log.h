/* The rank's log of calls, on which every other part of the probe builds. */
#pragma once
#include "record.h"
#include <stdbool.h>

#define EXPORTED __attribute__((visibility("default")))
#define THREAD_LOCAL __thread __attribute__((tls_model("initial-exec")))

/* The words that open each call's record; each recorded argument follows as a length and its values. */
enum { LENGTH, CALL_ID, STATE, ERROR_CLASS, SITE, FIRST_ARGUMENT };
enum { WRITING, ENTERED, RETURNED };

extern struct record record;
extern THREAD_LOCAL int depth;  /* above 0 while this thread is inside a recorded call */
extern THREAD_LOCAL word *slot; /* that call's record */

/* Opens the record, once. False where there is nothing to record into, as in a child of the rank. */
bool attach(void);
void begin_record(word *start);
void put(word value);
/* False if the record did not fit. */
bool end_record(void);
