/* A bounded log beside that of the calls, for what the probe saw in a call's buffers. Note.java reads it. */
#pragma once
#include "log.h"

enum note_kind { SAMPLE_NOTE, BUFFER_NOTE };

/* Room for a note of that many bytes about the call in progress, zeroed and aligned to a word; NULL if there is none.
 * Samples leave a quarter of the log to the other kinds. */
void *add_note(enum note_kind kind, size_t bytes);
/* For a call that those of other threads have overtaken in the log. */
void renumber_note(void *note, word call_index);
