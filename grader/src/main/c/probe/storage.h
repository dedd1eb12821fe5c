/* What is known of the variable, block or array that a buffer lies in. */
#pragma once
#include "log.h"

struct storage {
    word room;          /* bytes from the buffer's address to the end; -1 if unknown */
    word element_bytes;
    const char *type;   /* as C or C++ spells it, or empty */
    const char *format; /* as Python spells it, or empty */
    const char *expression;
    char order;
};

struct storage storage_of(word address, int side);
/* Called after each call with a buffer, since the next may find another at the same address. */
void forget_storage(void);
