/* The blocks that a compiled program has allocated, with their exact sizes. */
#pragma once
#include "log.h"

struct block {
    word start, bytes;
};

/* The block that holds the address, or ends at it. Its start is 0 if none is known. */
struct block block_at(word address);
/* Once set, it is told of each known block that this thread is about to free. */
extern THREAD_LOCAL void (*on_free)(struct block);
