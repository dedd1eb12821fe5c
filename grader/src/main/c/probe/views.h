/* What a Python object said of its memory when mpi4py asked for it. */
#pragma once
#include "log.h"

struct view {
    word address, room, item_bytes;
    char format[8]; /* as in Python's struct module */
    char order;     /* of an array with several dimensions: 'C' by rows, 'F' by columns */
};

/* Does nothing in a rank that has not loaded mpi4py. */
void watch_views(void);
/* The latest view at that address since they were last forgotten, or NULL. */
const struct view *view_at(word address);
void forget_views(void);
