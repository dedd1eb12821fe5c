#include "fits.h"
#include "facts.h"
#include "layout.h"
#include "regions.h"
#include "storage.h"
#include <string.h>

enum { SITE_BITS = 11, MOST_STEPS = 16, FIRST_CALLS = 8, MOST_CHANGES = 128, MOST_LOOKS = 1024, MOST_NOTES = 4 };

/* What has been seen of one buffer at one site. A loop makes millions of calls, and only a few of them are looked at. */
static struct history {
    word key, looks, notes;
    word address, count, type; /* of the last call */
    word highest_address, highest_count;
    word noted_type, noted_size, noted_element_bytes;
    bool noted_overrun;
} histories[1 << SITE_BITS];

static struct history *history_of(word key) {
    for (uint64_t step = 0, first = (uint64_t)key * 0x9e3779b97f4a7c15u >> (64 - SITE_BITS); step < MOST_STEPS; step++) {
        struct history *history = &histories[(first + step) % (1 << SITE_BITS)];
        if (!history->key) history->key = key;
        if (history->key == key) return history;
    }
    return NULL;
}

/* Past the first few changes, only a call that reaches further than any before it is of interest. */
static bool is_worth_a_look(struct history *seen, word address, word count, word type) {
    bool changed = address != seen->address || count != seen->count || type != seen->type;
    bool further = address > seen->highest_address || count > seen->highest_count;
    seen->address = address, seen->count = count, seen->type = type;
    if (address > seen->highest_address) seen->highest_address = address;
    if (count > seen->highest_count) seen->highest_count = count;
    return seen->looks < (further ? MOST_LOOKS : changed ? MOST_CHANGES : FIRST_CALLS);
}

static word bytes_at(word address, word count) {
    word value = 0;
    memcpy(&value, (void *)address, count < 8 ? count : 8);
    return value;
}

static void note_buffer(const struct call *call, int side, const struct region *region, const struct storage *storage) {
    struct layout layout;
    find_layout(region->type, &layout);
    word bytes = region->end - region->address;
    bool may_read = !region->written && region->gapless && strcmp(storage->type, "no address") != 0;
    word first = may_read ? bytes_at(region->start, region->size) : 0;
    word last = may_read && storage->room >= bytes && bytes >= 8 ? bytes_at(region->end - 8, 8) : 0;
    note_fact("buffer\tcall=%s\tposition=%d\twritten=%d\tcount=%ld\tmembers=%d\tsize=%ld\textent=%ld\tfrom=%ld\tto=%ld"
              "\tgapless=%d\tbasic=%s\tbyAddress=%d\tblocks=%s\troom=%ld\telementBytes=%ld\ttype=%.400s\tformat=%s"
              "\torder=%.1s\tfirst=%ld\tlast=%ld\texpression=%.200s",
              call->name + 1, sides_of(call)[side].buffer, region->written, region->count, region->members, region->size,
              region->extent, region->start - region->address, bytes, region->gapless, layout.basic, layout.by_address,
              layout.members, storage->room, storage->element_bytes, storage->type, storage->format, &storage->order,
              first, last, storage->expression);
}

static void look_at(const struct call *call, const word *arguments, int side, struct history *seen) {
    struct region region;
    seen->looks++;
    if (!find_region(call, arguments, side, &region) || !region.address) return;
    struct storage storage = storage_of(region.address, side);
    bool new_overrun = !seen->noted_overrun && storage.room >= 0 && region.end - region.address > storage.room;
    bool new_type = seen->noted_type != (word)region.type || seen->noted_size != region.size
                    || seen->noted_element_bytes != storage.element_bytes;
    if (!new_overrun && !(new_type && seen->notes < MOST_NOTES)) return;
    seen->notes++, seen->noted_overrun |= new_overrun;
    seen->noted_type = (word)region.type, seen->noted_size = region.size, seen->noted_element_bytes = storage.element_bytes;
    note_buffer(call, side, &region, &storage);
}

void note_buffers(const struct call *call, const word *arguments) {
    for (int i = 0; i < SIDES; i++) {
        const struct side *side = &sides_of(call)[i];
        if (side->use == NO_BUFFER) continue;
        struct history *seen = history_of(((uint64_t)slot[SITE] * CALL_IDS + call->id) * SIDES + i);
        if (seen && is_worth_a_look(seen, arguments[side->buffer], (int)arguments[side->count], arguments[side->type]))
            look_at(call, arguments, i, seen);
    }
}
