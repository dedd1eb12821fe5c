/* The rank's log of calls, on which every other part of the probe builds. */
#pragma once
#include "record.h"
#include <stdbool.h>

#define EXPORTED __attribute__((visibility("default")))
#define THREAD_LOCAL __thread __attribute__((tls_model("initial-exec")))

/* The words that open each call's record; each recorded argument follows as a length and its values.
 * WORK is the nanoseconds that the rank has worked since the call before it in the log. */
enum { LENGTH, CALL_ID, STATE, ERROR_CLASS, SITE, WORK, FIRST_ARGUMENT };
enum { WRITING, ENTERED, RETURNED };

extern struct record record;
extern THREAD_LOCAL int depth;  /* above 0 while this thread is inside a recorded call */
extern THREAD_LOCAL word *slot; /* that call's record */

/* Opens the record, once. False where there is nothing to record into, as in a child of the rank. */
bool attach(void);
/* Makes that room the thread's slot. */
void begin_record(word *room, word words);
void put(word value);
/* False if the record did not fit. */
bool end_record(void);
/* Any thread may call these two. The first returns the call's index. */
word append_to_log(const word *words);
void note_call_site(word id, word site);
