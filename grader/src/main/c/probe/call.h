/* A row of calls.def, as the probe holds it. */
#pragma once
#include "log.h"

/* No MPI function has more, and each is an integer or a pointer, so one signature forwards them all. */
enum { MOST_ARGUMENTS = 13 };
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l, word m

enum call_id {
#define CALL(name, kind, parameters) ID_##name,
#include "calls.def"
    CALL_IDS
};

enum kind {
    INIT, FINALIZE, ABORT, SEND, RECEIVE, EXCHANGE, PROBE, MATCHED_RECEIVE, START, WAIT, TEST, CANCEL, FREE_REQUEST,
    COLLECTIVE, NEW_COMM, FREE_COMM, NEW_TYPE, COMMIT, FREE_TYPE, OPEN, TOGETHER, CLOSE, LOCK, UNLOCK, ACCESS,
    QUERY, OTHER, UNMODELLED
};

struct call {
    enum call_id id;
    enum kind kind;
    const char *name, *parameters;
    int (*real)(PARAMETERS);
    char codes[MOST_ARGUMENTS + 1];
};

/* Which of the call's arguments has that name in calls.def, or -1. It searches text, so keep the answer. */
int position_of(const struct call *call, const char *name);
