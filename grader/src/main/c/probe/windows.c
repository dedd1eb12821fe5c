#include "windows.h"
#include "facts.h"
#include "notes.h"
#include "regions.h"
#include "stack.h"
#include "threads.h"
#include <stdio.h>

enum { MOST_WINDOWS = 32, REACH_BITS = 9, REACH_BYTES = 256 };

/* All members give a window the same name: a hash of their ranks, and how many windows they have made before. */
static struct window {
    word handle, members, number, start, bytes, site;
    word fences, gone_fences, gone_barriers;
    bool is_gone, is_noted_gone;
    int locks;
} windows[MOST_WINDOWS];
static int window_count;
static word barriers;
static bool has_unknown_memory;

/* How far the calls from one site to one target have reached, in a note that is rewritten as they go further. */
static struct reach {
    word site, target, lowest, highest, bytes, fences, barriers;
    const struct window *window;
    char *note;
} reaches[1 << REACH_BITS];

word window_of(const struct call *call, const word *arguments) { return arguments[position_of(call, "comm")]; }

bool completes_accesses(const struct call *call) {
    return call->kind == UNLOCK || call->id == ID_Win_fence || (call->id >= ID_Win_flush && call->id <= ID_Win_flush_local_all);
}

static struct window *find_window(word handle) {
    for (int i = 0; handle && i < window_count; i++)
        if (windows[i].handle == handle) return &windows[i];
    return NULL;
}

bool may_be_in_window(word start, word end) {
    for (int i = 0; i < window_count; i++)
        if (windows[i].handle && windows[i].start < end && start < windows[i].start + windows[i].bytes) return true;
    return has_unknown_memory;
}

static word hash_of_members(MPI_Comm comm) {
    MPI_Group group, world;
    int size;
    uint64_t hash = 0;
    PMPI_Comm_size(comm, &size), PMPI_Comm_group(comm, &group), PMPI_Comm_group(MPI_COMM_WORLD, &world);
    for (int rank = 0, in_world; rank < size; rank++) {
        PMPI_Group_translate_ranks(group, 1, &rank, world, &in_world);
        hash = (hash + in_world + 1) * 0x9e3779b97f4a7c15u;
    }
    PMPI_Group_free(&group), PMPI_Group_free(&world);
    return hash;
}

static void add_window(const struct call *call, const word *arguments) {
    bool allocates = call->id == ID_Win_allocate;
    if (window_count == MOST_WINDOWS || !(allocates || call->id == ID_Win_create)) return (void)(has_unknown_memory = true);
    MPI_Comm comm = (MPI_Comm)arguments[position_of(call, "comm")];
    struct window *window = &windows[window_count++];
    *window = (struct window){.handle = *(word *)arguments[5], .members = hash_of_members(comm), .site = slot[SITE],
                              .start = allocates ? *(word *)arguments[4] : arguments[0], .bytes = arguments[!allocates]};
    for (struct window *earlier = windows; earlier < window; earlier++) window->number += earlier->members == window->members;
    int rank;
    PMPI_Comm_rank(comm, &rank);
    note_fact("window\twindow=%ld.%ld\tmember=%d\tbytes=%ld\tunit=%d", window->members, window->number, rank, window->bytes,
              (int)arguments[1 + !allocates]);
}

static void mark_gone(struct window *window) {
    if (!window->is_gone) window->is_gone = true, window->gone_fences = window->fences, window->gone_barriers = barriers;
}

void windows_lose_block(struct block block) {
    for (struct window *window = windows; window < windows + window_count; window++)
        if (window->handle && window->bytes > 0 && block.start <= window->start && window->start < block.start + block.bytes)
            mark_gone(window);
}

static void note_if_gone(struct window *window) {
    bool has_returned = !window->is_gone && window->bytes > 0 && is_in_returned_frame(window->start);
    if (has_returned) mark_gone(window);
    if (!window->is_gone || window->is_noted_gone) return;
    window->is_noted_gone = true;
    note_fact("gone\twindow=%ld.%ld\tstack=%d\tfences=%ld\tbarriers=%ld", window->members, window->number, has_returned,
              window->gone_fences, window->gone_barriers);
}

static void note_reach(const struct call *call, const word *arguments, const struct window *window) {
    /* The target and the displacement are followed by the target's count and type; an atomic call's type is before them. */
    const word *about = &arguments[position_of(call, "peer")];
    bool is_atomic = call->id == ID_Fetch_and_op || call->id == ID_Compare_and_swap;
    word target = (int)about[0], displacement = about[1], fences = window->locks ? 0 : window->fences;
    struct region region = {.count = is_atomic ? 1 : (int)about[2], .type = (MPI_Datatype)about[is_atomic ? -1 : 3]};
    if (target < 0 || !measure_region(&region) || region.start < 0) return;
    uint64_t key = ((uint64_t)slot[SITE] * 1021 + target) * MOST_WINDOWS + (window - windows);
    struct reach *reach = &reaches[key * 0x9e3779b97f4a7c15u >> (64 - REACH_BITS)];
    if (!reach->window)
        *reach = (struct reach){slot[SITE], target, displacement, displacement, 0, -1, -1, window, add_note(BUFFER_NOTE, REACH_BYTES)};
    if (!reach->note || reach->window != window || reach->site != slot[SITE] || reach->target != target) return;
    bool further = displacement > reach->highest || (displacement == reach->highest && region.end > reach->bytes);
    if (!further && displacement >= reach->lowest && fences == reach->fences && barriers == reach->barriers) return;
    if (further) reach->highest = displacement, reach->bytes = region.end;
    if (displacement < reach->lowest) reach->lowest = displacement;
    reach->fences = fences, reach->barriers = barriers;
    snprintf(reach->note, REACH_BYTES, "access\tcall=%s\twindow=%ld.%ld\tmember=%ld\tlowest=%ld\thighest=%ld\tbytes=%ld\tfences=%ld\tbarriers=%ld",
             call->name + 1, window->members, window->number, target, reach->lowest, reach->highest, reach->bytes, fences, barriers);
}

static bool is_world_barrier(const struct call *call, const word *arguments) {
    return call->id == ID_Barrier && arguments[0] == (word)MPI_COMM_WORLD;
}

void before_window_call(const struct call *call, const word *arguments) {
    if (window_count == 0 || threads_may_call) return;
    if (call->id == ID_Win_fence || call->id == ID_Win_free || is_world_barrier(call, arguments))
        for (struct window *window = windows; window < windows + window_count; window++)
            if (window->handle) note_if_gone(window);
    struct window *window = call->kind == ACCESS ? find_window(window_of(call, arguments)) : NULL;
    if (window) note_reach(call, arguments, window);
    if (call->id == ID_Win_free && arguments[0] && (window = find_window(*(word *)arguments[0]))) window->handle = 0;
}

void after_window_call(const struct call *call, const word *arguments) {
    if (call->kind == OPEN && call->id != ID_File_open) add_window(call, arguments);
    barriers += is_world_barrier(call, arguments);
    if (call->id != ID_Win_fence && call->kind != LOCK && call->kind != UNLOCK) return;
    struct window *window = find_window(window_of(call, arguments));
    if (!window) return;
    window->fences += call->id == ID_Win_fence;
    window->locks += (call->kind == LOCK) - (call->kind == UNLOCK);
}
