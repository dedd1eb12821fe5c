#include "samples.h"
#include "handles.h"
#include "notes.h"
#include "outgoing.h"
#include <mpi.h>
#include <sched.h>
#include <string.h>

enum {
    BLOCK_BYTES = 4 << 10, CALL_BYTES = 64 << 10, LARGEST_ITEM = 1 << 20, MOST_BLOCKS = 512,
    TAG_QUOTA = 48 << 10, SITE_QUOTA = 2 * TAG_QUOTA, NOTE_OVERHEAD = 64, QUOTA_BITS = 10, FIRST_PAGE = 4096
};

/* A note holds one of these for each block, each followed by the bytes kept, padded to a word. */
struct sample {
    word label, bytes, kept;
};

/* A loop must leave room for what the program sends after it, so each place in the program has a quota of bytes, and
 * within that each tag. Places that share a counter by chance share its quota. */
static int *spent_on(uint64_t key) {
    static int spent[1 << QUOTA_BITS];
    return &spent[key * 0x9e3779b97f4a7c15u >> (64 - QUOTA_BITS)];
}

static THREAD_LOCAL void *open_note;
static bool locked;

static void lock(void) {
    while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(void) { __atomic_clear(&locked, __ATOMIC_RELEASE); }

static bool sends_data(const struct call *call) {
    switch (call->kind) {
    case SEND: return call->codes[6] != 'Q';
    case COLLECTIVE: return call->id != ID_Barrier && call->id != ID_Ibarrier;
    case EXCHANGE: case START: return true;
    default: return call->id == ID_Put || call->id == ID_Rput || call->id == ID_Accumulate || call->id == ID_Raccumulate;
    }
}

/* How much of the block to keep: nothing of what MPI is about to refuse. */
static struct sample measure(const struct block *block, word most) {
    MPI_Count size, lower, extent;
    if (block->count == 0) return (struct sample){block->label, 0, 0};
    if (block->count < 0 || !is_usable(block->type)) return (struct sample){block->label, -1, 0};
    PMPI_Type_size_x((MPI_Datatype)block->type, &size);
    PMPI_Type_get_true_extent_x((MPI_Datatype)block->type, &lower, &extent);
    word bytes = size * block->count;
    bool readable = block->start + lower >= FIRST_PAGE && size <= LARGEST_ITEM;
    return (struct sample){block->label, bytes, !readable ? 0 : bytes < most ? bytes : most};
}

/* MPI_Pack follows the datatype through memory, a whole item at a time. */
static void copy(const struct block *block, struct sample sample, void *target) {
    static char packed[LARGEST_ITEM + BLOCK_BYTES];
    word size = sample.bytes / block->count;
    int position = 0, items = (sample.kept + size - 1) / size;
    PMPI_Pack((void *)block->start, items, (MPI_Datatype)block->type, packed, sizeof packed, &position, MPI_COMM_SELF);
    memcpy(target, packed, sample.kept);
}

static word padded(word bytes) { return (bytes + sizeof(word) - 1) / sizeof(word) * sizeof(word); }

/* Returns the bytes that it wanted, whether or not there was room. */
static int note_blocks(const struct call *call, const word *arguments) {
    static struct block blocks[MOST_BLOCKS];
    static struct sample samples[MOST_BLOCKS];
    int count = outgoing_blocks(call, arguments, blocks, MOST_BLOCKS), bytes = 0;
    word most = count * BLOCK_BYTES > CALL_BYTES ? CALL_BYTES / count / 16 * 16 : BLOCK_BYTES;
    for (int i = 0; i < count; i++) {
        samples[i] = measure(&blocks[i], most);
        bytes += sizeof(struct sample) + padded(samples[i].kept);
    }
    char *note = open_note = count > 0 ? add_note(SAMPLE_NOTE, bytes) : NULL;
    for (int i = 0; note && i < count; i++) {
        if (samples[i].kept) copy(&blocks[i], samples[i], note + sizeof(struct sample));
        memcpy(note, &samples[i], sizeof(struct sample));
        note += sizeof(struct sample) + padded(samples[i].kept);
    }
    return NOTE_OVERHEAD + bytes;
}

void take_sample(const struct call *call, const word *arguments) {
    if (call->kind == FREE_COMM || call->kind == FREE_TYPE) lock(), remove_freed_handle(arguments), unlock();
    if (call->kind == FREE_REQUEST) lock(), remove_persistent_send(arguments), unlock();
    if (!sends_data(call) || record.header->phase != RUNNING) return;
    uint64_t site = (uint64_t)slot[SITE] * CALL_IDS + call->id;
    int tag = call->kind == SEND || call->kind == EXCHANGE ? (int)arguments[4] : 0;
    int *on_site = spent_on(site), *on_tag = spent_on(~site * 31 + tag);
    if (*on_site >= SITE_QUOTA || *on_tag >= TAG_QUOTA) return;
    lock();
    int bytes = note_blocks(call, arguments);
    *on_site += bytes, *on_tag += bytes;
    unlock();
}

void follow_sampled_call(const struct call *call, const word *arguments) {
    if (makes_handles(call)) lock(), add_new_handles(call, arguments), unlock();
    if (call->kind == SEND && !sends_data(call)) lock(), add_persistent_send(arguments), unlock();
}

void number_sample(word call_index) {
    if (open_note) renumber_note(open_note, call_index);
    open_note = NULL;
}
