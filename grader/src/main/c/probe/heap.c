/* Takes over malloc and its kin. A block that the program's own code asks for is remembered, and filled so that
 * reading it before setting it goes wrong on every run. A block that is forgotten is only not checked. */
#define _GNU_SOURCE
#include "heap.h"
#include "facts.h"
#include "site.h"
#include <dlfcn.h>
#include <string.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t), __libc_free(void *);

enum { TABLE_BITS = 12, BEING_WRITTEN = 1 };
/* Filling takes time, and makes the kernel hand out pages that the program may never use. */
enum { MOST_FILLED_OF_A_BLOCK = 256 << 10, MOST_FILLED = 16 << 20, ALWAYS_FILLED = 64 };

THREAD_LOCAL void (*on_free)(struct block);
static struct block blocks[1 << TABLE_BITS];
static bool any_block;

static struct block *entry_of(void *start) { return &blocks[(uint64_t)start * 0x9e3779b97f4a7c15u >> (64 - TABLE_BITS)]; }

static bool is_programs(void *caller) { return cheap_site(caller) != 0; }

static void *remember(void *start, size_t bytes) {
    struct block *entry = entry_of(start);
    if (!start || __atomic_exchange_n(&entry->start, BEING_WRITTEN, __ATOMIC_ACQUIRE) == BEING_WRITTEN) return start;
    entry->bytes = bytes;
    __atomic_store_n(&entry->start, (word)start, __ATOMIC_RELEASE);
    any_block = true;
    return start;
}

static void forget(void *start) {
    if (!any_block || !start) return;
    struct block *entry = entry_of(start), block = *entry;
    if (block.start != (word)start) return;
    if (on_free && depth == 0) on_free(block);
    __atomic_compare_exchange_n(&entry->start, &block.start, 0, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

static void *fill(void *start, size_t bytes) {
    static THREAD_LOCAL size_t filled;
    size_t most = filled < MOST_FILLED ? MOST_FILLED_OF_A_BLOCK : ALWAYS_FILLED;
    if (bytes > most) bytes = most;
    filled += bytes;
    return start ? memset(start, UNSET_BYTE, bytes) : NULL;
}

static struct block read_entry(struct block *entry) {
    struct block block = {__atomic_load_n(&entry->start, __ATOMIC_ACQUIRE), 0};
    block.bytes = __atomic_load_n(&entry->bytes, __ATOMIC_ACQUIRE);
    return block.start > BEING_WRITTEN && block.start == entry->start ? block : (struct block){0, -1};
}

struct block block_at(word address) {
    struct block block = read_entry(entry_of((void *)address));
    for (int i = 0; any_block && i <= 1 << TABLE_BITS; i++) {
        if (block.start <= address && address <= block.start + block.bytes) return block;
        block = read_entry(&blocks[i % (1 << TABLE_BITS)]);
    }
    return (struct block){0, 0};
}

EXPORTED void *malloc(size_t bytes) {
    void *start = __libc_malloc(bytes);
    return is_programs(__builtin_return_address(0)) ? remember(fill(start, bytes), bytes) : start;
}

EXPORTED void *calloc(size_t count, size_t each) {
    void *start = __libc_calloc(count, each);
    return is_programs(__builtin_return_address(0)) ? remember(start, count * each) : start;
}

EXPORTED void *realloc(void *old, size_t bytes) {
    forget(old);
    void *start = __libc_realloc(old, bytes);
    return is_programs(__builtin_return_address(0)) ? remember(start, bytes) : start;
}

EXPORTED void free(void *start) {
    forget(start);
    __libc_free(start);
}

/* C++'s new and new[], by their linker names. Where memory has run out, the real one throws. */
static void *new_block(size_t bytes, void *caller) {
    void *start = malloc(bytes ? bytes : 1);
    if (start) return is_programs(caller) ? remember(fill(start, bytes), bytes) : start;
    void *(*real)(size_t) = (void *(*)(size_t))dlsym(dlopen("libstdc++.so.6", RTLD_LAZY), "_Znwm");
    return real(bytes);
}

EXPORTED void *_Znwm(size_t bytes) { return new_block(bytes, __builtin_return_address(0)); }

/* A program that has its own new expects new[] to use it. */
EXPORTED void *_Znam(size_t bytes) {
    static void *(*single)(size_t);
    if (!single) single = (void *(*)(size_t))dlsym(RTLD_DEFAULT, "_Znwm");
    return is_programs((void *)single) ? single(bytes) : new_block(bytes, __builtin_return_address(0));
}
