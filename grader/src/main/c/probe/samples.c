#include "samples.h"
#include "handles.h"
#include "notes.h"
#include "outgoing.h"
#include <mpi.h>
#include <sched.h>
#include <string.h>

enum {
    BLOCK_BYTES = 4 << 10, CALL_BYTES = 64 << 10, LARGEST_ITEM = 1 << 20, MOST_BLOCKS = 512,
    TAG_QUOTA = 48 << 10, SITE_QUOTA = 2 * TAG_QUOTA, NOTE_OVERHEAD = 64, QUOTA_BITS = 10, FIRST_PAGE = 4096,
    MOST_REPEATS = 100
};

/* A note holds one of these for each block, each followed by the bytes kept, padded to a word. */
struct sample {
    word label, bytes, kept;
};

/* A loop must leave room for what the program sends after it, so each place in the program has a quota of bytes, and
 * within that each tag. Places that share an entry by chance share its quota. */
static struct quota {
    int spent, repeats;
    uint64_t last_checksum;
} quotas[1 << QUOTA_BITS];

static uint64_t mix(uint64_t value) { return (value ^ value >> 32) * 0x9e3779b97f4a7c15u; }

static struct quota *quota_of(uint64_t key) { return &quotas[mix(key) >> (64 - QUOTA_BITS)]; }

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

static word draft[(CALL_BYTES + MOST_BLOCKS * sizeof(struct sample)) / sizeof(word)];

/* Writes the call's note into the draft, and returns its length in words. */
static int write_draft(const struct call *call, const word *arguments) {
    static struct block blocks[MOST_BLOCKS];
    int count = outgoing_blocks(call, arguments, blocks, MOST_BLOCKS), length = 0;
    word most = count * BLOCK_BYTES > CALL_BYTES ? CALL_BYTES / count / 16 * 16 : BLOCK_BYTES;
    for (int i = 0; i < count; i++) {
        struct sample sample = measure(&blocks[i], most);
        word *start = draft + length;
        length += (sizeof sample + sample.kept + sizeof(word) - 1) / sizeof(word);
        draft[length - 1] = 0;
        memcpy(start, &sample, sizeof sample);
        if (sample.kept) copy(&blocks[i], sample, (char *)start + sizeof sample);
    }
    return length;
}

/* Returns what that costs of a quota. A warm-up that sends the same again and again is soon left out, and costs
 * little, so that the real data after it is seen. */
static int note_draft(int length, struct quota *quota) {
    uint64_t checksum = length;
    for (int i = 0; i < length; i++) checksum = mix(checksum + draft[i]);
    quota->repeats = checksum == quota->last_checksum ? quota->repeats + 1 : 0;
    quota->last_checksum = checksum;
    if (length == 0 || quota->repeats > MOST_REPEATS) return 1 + length / 16;
    open_note = add_note(SAMPLE_NOTE, length * sizeof(word));
    if (open_note) memcpy(open_note, draft, length * sizeof(word));
    return NOTE_OVERHEAD + length * sizeof(word);
}

void take_sample(const struct call *call, const word *arguments) {
    if (call->kind == FREE_COMM || call->kind == FREE_TYPE) lock(), remove_freed_handle(arguments), unlock();
    if (call->kind == FREE_REQUEST) lock(), remove_persistent_send(arguments), unlock();
    if (!sends_data(call) || record.header->phase != RUNNING) return;
    uint64_t site = (uint64_t)slot[SITE] * CALL_IDS + call->id;
    int tag = call->kind == SEND || call->kind == EXCHANGE ? (int)arguments[4] : 0;
    struct quota *of_site = quota_of(site), *of_tag = quota_of(~site * 31 + tag);
    if (of_site->spent >= SITE_QUOTA || of_tag->spent >= TAG_QUOTA) return;
    lock();
    int cost = note_draft(write_draft(call, arguments), of_tag);
    of_site->spent += cost, of_tag->spent += cost;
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
