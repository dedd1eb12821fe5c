#include "handles.h"
#include <mpi.h>
#include <string.h>

enum { MOST_HANDLES = 512 };
static word handles[MOST_HANDLES];
static int count;

static int place_of(word handle) {
    int place = count - 1;
    while (place >= 0 && handles[place] != handle) place--;
    return place;
}

bool is_usable(word handle) { return place_of(handle) >= 0; }

/* In a program that never frees its handles, the newest takes the place of the one before. */
static void add(word handle) {
    if (handle == (word)MPI_COMM_NULL || handle == (word)MPI_DATATYPE_NULL || is_usable(handle)) return;
    count += count < MOST_HANDLES;
    handles[count - 1] = handle;
}

static void add_predefined(void) {
    add((word)MPI_COMM_WORLD), add((word)MPI_COMM_SELF);
#define CONSTANT(name)
#define TYPE(name, parts) add((word)(name));
#include "calls.def"
}

bool makes_handles(const struct call *call) {
    return call->kind == INIT || call->kind == COMMIT || call->id == ID_Type_dup || call->kind == NEW_COMM;
}

void add_new_handles(const struct call *call, const word *arguments) {
    if (call->kind == INIT) add_predefined();
    if (call->kind == COMMIT) add(*(word *)arguments[0]);
    if (call->id == ID_Type_dup && is_usable(arguments[0])) add(*(word *)arguments[1]);
    if (call->kind == NEW_COMM) add(*(word *)arguments[strcspn(call->codes, "Cm")]);
}

void remove_freed_handle(const word *arguments) {
    int place = arguments[0] ? place_of(*(word *)arguments[0]) : -1;
    if (place >= 0) handles[place] = handles[--count];
}
