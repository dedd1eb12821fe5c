#include "log.h"
#include <string.h>
#include <sys/syscall.h>

enum { PLACES = 256, WORDS_KEPT = 128, MOST_BYTES_A_WORD = 11, FREE_BYTES = 64 << 10, STEP_BYTES = 256 << 10 };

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

static THREAD_LOCAL word *next, *end;

void begin_record(word *room, word words) {
    memset(room, 0, FIRST_ARGUMENT * sizeof(word));
    slot = room, next = room + FIRST_ARGUMENT, end = room + words;
}

void put(word value) {
    if (next < end) *next = value;
    next++;
}

bool end_record(void) {
    slot[LENGTH] = next - slot;
    return next <= end;
}

static bool locked;

static void lock(void) {
    while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) syscall(SYS_sched_yield);
}

static void unlock(void) { __atomic_clear(&locked, __ATOMIC_RELEASE); }

static unsigned place_of(word id, word site) { return (uint64_t)(site * 509 + id) * 0x9e3779b97f4a7c15u >> 56; }

void note_call_site(word id, word site) {
    static THREAD_LOCAL struct call_site last;
    static struct call_site recent[PLACES];
    if (last.id == id + 1 && last.site == site) return;
    last = (struct call_site){id + 1, site};
    lock();
    struct call_site *known = &recent[place_of(id, site)], *all = record.probe->call_sites;
    if (known->id != last.id || known->site != site) {
        *known = last;
        word count = record.header->call_sites, at = 0;
        while (at < count && at < MOST_CALL_SITES && (all[at].id != id || all[at].site != site)) at++;
        if (at == MOST_CALL_SITES) record.header->hidden = 1;
        else if (at == count) all[at] = (struct call_site){id, site}, record.header->call_sites = count + 1;
    }
    unlock();
}

/* The ranks share one budget, since one of them may make half of all the calls. */
static bool has_room(word bytes) {
    static word taken = FREE_BYTES;
    word length = record.header->log_length;
    if (length + bytes > record.log_bytes) return false;
    for (; length + bytes > taken; taken += STEP_BYTES) {
        if (__atomic_add_fetch(&record.all_headers->all_logs, STEP_BYTES, __ATOMIC_RELAXED) > setting("MPIGRADE_ALL_LOGS_BYTES"))
            return false;
        /* What is written stays in the file, and no longer counts as the rank's memory. */
        uintptr_t page = getpagesize(), start = ((uintptr_t)record.probe->log + page - 1) / page * page;
        if (length > STEP_BYTES) madvise((void *)start, (length - page) / page * page, MADV_DONTNEED);
    }
    return true;
}

/* Seven bits to a byte, the lowest first. */
static unsigned char *pack_number(unsigned char *out, uint64_t value) {
    for (; value >= 128; value >>= 7) *out++ = value | 128;
    *out++ = value;
    return out;
}

/* A loop repeats its calls, so a record is packed as its differences from the last one in the same place of a table:
 * the place, the length, and for each eight words a byte that says which differ, then those differences.
 * LogReader.java unpacks it. */
static unsigned char *pack(unsigned char *out, const word *words) {
    static word table[PLACES][WORDS_KEPT];
    unsigned place = place_of(words[CALL_ID], words[SITE]);
    word *last = table[place];
    *out++ = place;
    out = pack_number(out, words[LENGTH]);
    unsigned char *differing = NULL;
    for (word i = 0; i < words[LENGTH]; i++) {
        if (i % 8 == 0) *(differing = out++) = 0;
        word difference = (uint64_t)words[i] - (i < WORDS_KEPT ? last[i] : 0);
        if (difference == 0) continue;
        if (i < WORDS_KEPT) last[i] = words[i];
        *differing |= 1 << i % 8;
        out = pack_number(out, (uint64_t)difference << 1 ^ (difference >> 63));
    }
    return out;
}

word append_to_log(const word *words) {
    volatile struct header *header = record.header;
    lock();
    if (!header->capped && !has_room(MOST_BYTES_A_WORD * words[LENGTH])) header->capped = 1;
    if (!header->capped) {
        unsigned char *after = pack(record.probe->log + header->log_length, words);
        __atomic_store_n(&header->log_length, after - record.probe->log, __ATOMIC_RELEASE);
    }
    word index = header->logged++;
    unlock();
    return index;
}
