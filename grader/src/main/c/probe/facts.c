#include "facts.h"
#include "notes.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FACT_BYTES = 4096, MOST_NEWS = 256 };

void note_fact(const char *format, ...) {
    char text[MOST_FACT_BYTES];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    char *note = length < MOST_FACT_BYTES ? add_note(BUFFER_NOTE, length) : NULL;
    if (note) memcpy(note, text, length);
}

bool is_news(word first, word second) {
    static word told[MOST_NEWS][2];
    static int count;
    for (int i = 0; i < count; i++)
        if (told[i][0] == first && told[i][1] == second) return false;
    if (count == MOST_NEWS) return false;
    told[count][0] = first, told[count++][1] = second;
    return true;
}
