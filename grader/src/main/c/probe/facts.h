/* Notes about buffers, as text: a topic, then name=value pairs, all parted by tabs. Fact.java reads them. */
#pragma once
#include "log.h"

/* The bytes that stand in memory that was never set, and in a buffer whose message is not yet due. See Filler.java. */
enum { UNSET_BYTE = 0xFE, PENDING_BYTE = 0xF5 };

__attribute__((format(printf, 1, 2))) void note_fact(const char *format, ...);
/* True the first few hundred times that it is given a new pair, so that a loop does not fill the notes. */
bool is_news(word first, word second);
