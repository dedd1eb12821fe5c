#include "log.h"
#include <string.h>

struct record record;
THREAD_LOCAL int depth;
THREAD_LOCAL word *slot;

bool attach(void) {
    static bool tried;
    if (!tried) {
        tried = true;
        record = open_record();
        if (record.header && record.header->attached++) record.header = NULL; /* a child of the rank */
    }
    return record.header != NULL;
}

static word *first, *next;

void begin_record(word *start) {
    memset(start, 0, FIRST_ARGUMENT * sizeof(word));
    first = start;
    next = start + FIRST_ARGUMENT;
}

void put(word value) {
    if (next < record.log + record.log_words) *next = value;
    next++;
}

bool end_record(void) {
    first[LENGTH] = next - first;
    return next <= record.log + record.log_words;
}
