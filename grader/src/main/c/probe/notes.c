#include "notes.h"
#include "site.h"

struct note {
    word bytes, kind, call_index, site;
};

void *add_note(enum note_kind kind, size_t bytes) {
    word start = record.header->note_bytes, room = kind == SAMPLE_NOTE ? NOTE_BYTES * 3 / 4 : NOTE_BYTES;
    if (bytes > NOTE_BYTES) return NULL;
    word end = start + sizeof(struct note) + (bytes + sizeof(word) - 1) / sizeof(word) * sizeof(word);
    if (end > room) return NULL;
    struct note *note = (struct note *)(record.probe->notes + start);
    word site = slot ? slot[SITE] : 0;
    *note = (struct note){bytes, kind, record.header->logged, site || kind == SAMPLE_NOTE ? site : find_site()};
    record.header->note_bytes = end;
    return note + 1;
}
