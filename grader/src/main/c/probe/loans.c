#include "loans.h"
#include "facts.h"
#include "layout.h"
#include "storage.h"
#include "threads.h"
#include <string.h>

enum { MOST_LOANS_OF_A_RUN = 4000, MOST_STAND_IN_BYTES = 1 << 20, MOST_BYTES_OF_A_RUN = 16 << 20 };
/* numpy keeps smaller arrays mapped after they are dropped. */
enum { MOST_SENT_BYTES_WATCHED = 1000 };

struct loan loans[MOST_LOANS];
int loans_end;
static int loans_begun;

/* Where threads call MPI at once, a wait may pass the probe by. */
bool may_lend(void) { return loans_begun < MOST_LOANS_OF_A_RUN && !threads_may_call; }

void stop_lending(void) { loans_begun = MOST_LOANS_OF_A_RUN; }

struct loan *begin_loan(const struct call *call, const struct region *region) {
    struct loan *loan = loans;
    while (loan < loans + MOST_LOANS && loan->call) loan++;
    if (loan == loans + MOST_LOANS) return stop_lending(), NULL;
    if (loan == loans + loans_end) loans_end++;
    loans_begun++;
    *loan = (struct loan){.call = call, .site = slot[SITE], .position = -1, .region = *region};
    return loan;
}

bool overlaps(const struct loan *loan, word start, word end) { return loan->region.start < end && start < loan->region.end; }

static bool remember(struct loan *loan, word bytes) {
    loan->watched_bytes = bytes;
    if ((loan->before = malloc(bytes))) memcpy(loan->before, (void *)loan->region.start, bytes);
    return loan->before != NULL;
}

void watch_for_changes(struct loan *loan) {
    word bytes = loan->region.end - loan->region.start;
    bool stays_mapped = bytes <= MOST_SENT_BYTES_WATCHED || block_at(loan->region.start).start;
    if (loan->region.gapless && loan->region.address && stays_mapped)
        remember(loan, bytes < MOST_SENT_BYTES_WATCHED ? bytes : MOST_SENT_BYTES_WATCHED);
}

void use_stand_in(struct loan *loan, word *argument, int side) {
    static word bytes_so_far;
    const struct region *region = &loan->region;
    word bytes = region->end - region->start;
    if (!region->gapless || !region->address || bytes > MOST_STAND_IN_BYTES || bytes_so_far > MOST_BYTES_OF_A_RUN) return;
    struct storage storage = storage_of(region->address, side);
    if (strcmp(storage.type, "no address") == 0 || (storage.room >= 0 && storage.room < bytes)) return;
    /* A count may promise more room than there is, so only the first item is touched where that cannot be known. */
    if (!(loan->stand_in = malloc(bytes)) || !remember(loan, storage.room < 0 ? region->size : bytes)) {
        free(loan->stand_in), loan->stand_in = NULL;
        return;
    }
    bytes_so_far += bytes;
    memset((void *)region->start, PENDING_BYTE, loan->watched_bytes);
    *argument = (word)loan->stand_in;
    if (is_news(loan->site, loan->call->id)) {
        struct layout layout;
        find_layout(region->type, &layout);
        note_fact("pending\tcall=%s\tposition=%d\tbasic=%s", loan->call->name + 1, sides_of(loan->call)[side].buffer, layout.basic);
    }
}

static bool is_pending(const unsigned char *bytes, word count) {
    return count <= 0 || (bytes[0] == PENDING_BYTE && memcmp(bytes, bytes + 1, count - 1) == 0);
}

void stop_watching(struct loan *loan) {
    unsigned char *buffer = (unsigned char *)loan->region.start;
    word step = loan->region.size % 4 == 0 ? 4 : loan->region.size;
    for (word at = 0; loan->before && loan->stand_in && at < loan->watched_bytes; at += step)
        if (is_pending(buffer + at, step)) memcpy(buffer + at, loan->before + at, step);
    free(loan->before), loan->before = NULL;
}

void note_misuse(const struct loan *loan, const char *how) {
    if (is_news(loan->site, (word)how))
        note_fact("loan\thow=%s\tcall=%s\tbegun=%ld\twritten=%d", how, loan->call->name + 1, loan->site, loan->region.written);
}

static bool has_changed(const struct loan *loan, word bytes) {
    if (bytes > loan->watched_bytes) bytes = loan->watched_bytes;
    const void *buffer = (void *)loan->region.start;
    return loan->stand_in ? !is_pending(buffer, bytes) : memcmp(buffer, loan->before, bytes) != 0;
}

void end_loan(struct loan *loan, word bytes) {
    if (bytes > loan->region.end - loan->region.start) bytes = loan->region.end - loan->region.start;
    if (bytes > 0 && !loan->abandoned && (loan->before || loan->freed))
        note_misuse(loan, loan->freed ? "freed" : has_changed(loan, bytes) ? "changed" : "none");
    stop_watching(loan);
    if (loan->stand_in && !loan->freed) memcpy((void *)loan->region.start, loan->stand_in, bytes);
    free(loan->stand_in);
    loan->call = NULL;
    while (loans_end > 0 && !loans[loans_end - 1].call) loans_end--;
}

void loans_lose_block(struct block block) {
    FOR_EACH_LOAN(loan) {
        if (!overlaps(loan, block.start, block.start + block.bytes) || !(loan->before || loan->stand_in)) continue;
        stop_watching(loan);
        loan->freed = true;
    }
}
