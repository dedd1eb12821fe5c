#define _GNU_SOURCE
#include "storage.h"
#include "heap.h"
#include "views.h"
#include <dlfcn.h>

/* What the macros of include/mpi.h leave for each of a call's two buffers. */
struct declaration {
    word address, room, element_bytes;
    const char *type, *expression;
};

static struct declaration *declarations(void) {
    static THREAD_LOCAL struct declaration none[2], *found;
    if (!found) found = dlsym(RTLD_DEFAULT, "mpigrade_buffers");
    if (!found) dlerror(), found = none;
    return found;
}

struct storage storage_of(word address, int side) {
    struct storage storage = {.room = -1, .type = "", .format = "", .expression = ""};
    const struct declaration *declared = &declarations()[side];
    const struct view *view = view_at(address);
    if (view) {
        storage.room = view->room, storage.element_bytes = view->item_bytes;
        storage.format = view->format, storage.order = view->order;
    } else if (address && declared->address == address) {
        /* The compiler also says 0 of a pointer that has been before its array, as for indices that start at 1. */
        storage.room = declared->room > 0 ? declared->room : -1;
        storage.element_bytes = declared->element_bytes;
        storage.type = declared->type, storage.expression = declared->expression;
    }
    /* Where a pointer may lead to one of several blocks, the compiler gives the largest. */
    struct block block = block_at(address);
    if (block.start) storage.room = block.start + block.bytes - address;
    return storage;
}

void forget_storage(void) {
    struct declaration *declared = declarations();
    declared[0].address = declared[1].address = 0;
    forget_views();
}
