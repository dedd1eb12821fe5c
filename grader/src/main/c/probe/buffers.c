/* Tells which send buffers differ at MPI_Wait or MPI_Waitall from what they held when their operation began.
 * It looks only at buffers without gaps, and only at both ends of a long one. What it forgets is never reported. */
#include "buffers.h"
#include <mpi.h>
#include <string.h>

enum { WATCH_BITS = 8, END_BYTES = 1024 };

/* A buffer is read only in the round in which its operation began: once complete, it may have been freed. */
static struct watch {
    word request, bytes, round;
    const char *start;
    uint64_t checksum;
    bool persistent;
} watches[1 << WATCH_BITS];
static word round_now = 1;

static uint64_t mix(uint64_t value) { return (value ^ value >> 32) * 0x9e3779b97f4a7c15u; }

static struct watch *watch_of(word request) { return &watches[mix(request) >> (64 - WATCH_BITS)]; }

static uint64_t add_bytes(uint64_t sum, const char *bytes, word count) {
    word done = 0;
    for (uint64_t eight; done + 8 <= count; done += 8) memcpy(&eight, bytes + done, 8), sum = mix(sum + eight);
    while (done < count) sum = mix(sum + (unsigned char)bytes[done++]);
    return sum;
}

static uint64_t checksum(const struct watch *watch) {
    if (watch->bytes <= 2 * END_BYTES) return add_bytes(1, watch->start, watch->bytes);
    return add_bytes(add_bytes(1, watch->start, END_BYTES), watch->start + watch->bytes - END_BYTES, END_BYTES);
}

/* Another thread's calls are not seen, and a full log has no use for the answer. */
static bool may_read(void) { return !record.header->blind && !record.header->capped; }

static void begin(struct watch *watch) {
    if (may_read()) watch->checksum = checksum(watch), watch->round = round_now;
}

void watch_buffer(word request, word buffer, int count, word type, bool persistent) {
    struct watch *watch = watch_of(request);
    *watch = (struct watch){.request = request, .persistent = persistent};
    if (count <= 0 || buffer == (word)MPI_IN_PLACE) return;
    MPI_Count size, lower, extent, true_lower, true_extent;
    PMPI_Type_size_x((MPI_Datatype)type, &size);
    PMPI_Type_get_extent_x((MPI_Datatype)type, &lower, &extent);
    PMPI_Type_get_true_extent_x((MPI_Datatype)type, &true_lower, &true_extent);
    if (size != true_extent || (count > 1 && size != extent) || buffer + true_lower == 0) return;
    watch->start = (const char *)(buffer + true_lower), watch->bytes = size * count;
    if (!persistent) begin(watch);
}

void restart_watches(const word *requests, int count) {
    for (int i = 0; requests && i < count; i++) {
        struct watch *watch = watch_of(requests[i]);
        if (watch->request == requests[i] && watch->persistent) begin(watch);
    }
}

void forget_watches(void) { round_now++; }

static bool has_changed(word request) {
    struct watch *watch = watch_of(request);
    if (watch->request != request || watch->round != round_now || !may_read()) return false;
    watch->round = 0;
    return checksum(watch) != watch->checksum;
}

/* Only the first is recorded. */
void put_changed(const word *requests, int count) {
    word first = 0;
    for (int i = 0; requests && i < count; i++)
        if (has_changed(requests[i]) && !first) first = requests[i];
    put(1), put(first);
}
