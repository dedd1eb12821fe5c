#include "notes.h"
#include "site.h"

struct note {
    word bytes, kind, call_index, site;
};

void *add_note(enum note_kind kind, size_t bytes) {
    word start = record.header->note_bytes, room = kind == SAMPLE_NOTE ? NOTE_BYTES * 3 / 4 : NOTE_BYTES;
    if (bytes > NOTE_BYTES) return NULL;
    word length = sizeof(struct note) + (bytes + sizeof(word) - 1) / sizeof(word) * sizeof(word);
    do {
        if (start + length > room) return NULL;
    } while (!__atomic_compare_exchange_n(&record.header->note_bytes, &start, start + length, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    struct note *note = (struct note *)(record.probe->notes + start);
    word site = slot ? slot[SITE] : 0;
    *note = (struct note){bytes, kind, record.header->logged, site || kind == SAMPLE_NOTE ? site : find_site()};
    return note + 1;
}

void renumber_note(void *note, word call_index) { ((struct note *)note - 1)->call_index = call_index; }
