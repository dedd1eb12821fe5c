/* Which memory a call sends, and to whom. */
#pragma once
#include "call.h"

/* The label of a block that goes wherever the call sends: to its destination, its root, or all members. */
enum { AS_THE_CALL_SAYS = -1 };

/* `label` is otherwise the receiver's rank in the communicator, or the persistent request that is started. */
struct block {
    word label, start, count, type;
};

/* Fills in up to `room` blocks, and returns how many; -1 if that cannot be told. The counts and types are unchecked. */
int outgoing_blocks(const struct call *call, const word *arguments, struct block *blocks, int room);
/* After MPI_Send_init and its kin, and before MPI_Request_free. */
void add_persistent_send(const word *arguments);
void remove_persistent_send(const word *arguments);
