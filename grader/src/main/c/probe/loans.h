/* Buffers that MPI has until a wait or a window's synchronisation.
 *
 * MPI may deliver as late as that, and the probe makes sure that it does: MPI is given a stand-in to receive into, and
 * meanwhile the program's buffer holds PENDING_BYTE. So a program that reads too early is wrong on every run. */
#pragma once
#include "heap.h"
#include "regions.h"

struct loan {
    const struct call *call; /* NULL in a free entry */
    word site, handle;       /* the handle is a request or a window */
    int target;              /* of a one-sided call */
    int position;            /* among the requests of the wait in progress, or -1 */
    struct region region;
    char *stand_in;          /* NULL where MPI has the program's own buffer */
    char *before;            /* what the watched bytes held as the loan began; NULL if none are watched */
    word watched_bytes;
    bool freed, abandoned;   /* the program has freed the buffer; the request */
};

enum { MOST_LOANS = 128 };
extern struct loan loans[MOST_LOANS];
/* Every entry from this one on is free. */
extern int loans_end;

#define FOR_EACH_LOAN(loan) for (struct loan *loan = loans; loan < loans + loans_end; loan++) if (loan->call)

/* Loans are followed only early in a run, and only while none has been missed. */
bool may_lend(void);
void stop_lending(void);
struct loan *begin_loan(const struct call *call, const struct region *region);
bool overlaps(const struct loan *loan, word start, word end);
/* Replaces the argument, if the buffer is small enough. */
void use_stand_in(struct loan *loan, word *argument, int side);
void watch_for_changes(struct loan *loan);
/* Gives the buffer back what it held, except where the program has written since. */
void stop_watching(struct loan *loan);
void note_misuse(const struct loan *loan, const char *how);
/* The operation is complete, and has read or written that many bytes. */
void end_loan(struct loan *loan, word bytes);
void loans_lose_block(struct block block);
