/* The memory that a call asks MPI to read or write on this rank. */
#pragma once
#include "call.h"
#include <mpi.h>

enum { SIDES = 2 };

/* Which arguments describe one of a call's buffers. */
struct side {
    enum { NO_BUFFER, READ, WRITTEN, READ_AT_ROOT_ELSE_WRITTEN } use;
    int buffer, count, type;
    enum { AS_COUNTED, FOR_EACH_MEMBER, AT_DISPLACEMENTS, SUM_OF_COUNTS, OWN_COUNT, INT_BYTES, AINT_BYTES } amount;
    enum { EVERYWHERE, AT_ROOT, PAST_RANK_0 } needed;
    int peer; /* 0 if there is none */
};

struct region {
    word address, count; /* the count is of all items up to the last one used */
    MPI_Datatype type;
    word size, extent;   /* of one item */
    word start, end;
    int members;         /* if the call's count is for each of them, or else 0 */
    bool written, gapless;
};

const struct side *sides_of(const struct call *call);
/* False where the call does not use that buffer on this rank, or where its arguments make no sense. */
bool find_region(const struct call *call, const word *arguments, int side, struct region *region);
bool measure_region(struct region *region);
