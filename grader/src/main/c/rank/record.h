/* The file through which the ranks of one run tell the grader what happens. It is mapped, not written,
 * so that it survives a kill. All headers come first; then each rank's stdout, stderr, notes and call log.
 * RankState.java reads the header's words in this order. */
#pragma once
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef int64_t word;

enum { LAST_SITES = 8, NOTE_BYTES = 512 << 10 };
enum phase { BEFORE_INIT, IN_INIT, RUNNING, IN_FINALIZE, FINALIZED };

struct header {
    /* From the starter. */
    word started, ended, wait_status, peak_kibibytes, printed[2], disk_full;
    /* From the probe. */
    word attached;
    word phase;         /* how far it has come with MPI: an enum phase */
    word log_length;    /* words of finished calls; the call in progress, or the last one, follows them */
    word calls;         /* rises as each call begins and as it ends */
    word capped, blind; /* the log is full; calls were made whose order the log cannot show */
    word idle_rounds;   /* turns of MPI's progress loop since it last had anything to do */
    word other_threads; /* under MPI_THREAD_MULTIPLE, threads that could still make a call */
    word logged;        /* how many calls the log holds */
    word note_bytes;
    word last_errno, error_class, last_sites[LAST_SITES];
    char error_function[64];
    word unused[29];
};
_Static_assert(sizeof(struct header) == 512, "the grader expects 512-byte headers");

struct record {
    volatile struct header *header;
    char *output[2], *notes;
    word *log;
    word output_bytes, log_words;
};

static inline word setting(const char *name) {
    const char *value = getenv(name);
    return value ? atoll(value) : -1;
}

/* This rank's part of the file; the header is NULL outside a graded run. */
static inline struct record open_record(void) {
    word rank = setting("OMPI_COMM_WORLD_RANK"), size = setting("OMPI_COMM_WORLD_SIZE");
    word output_bytes = setting("MPIGRADE_OUTPUT_BYTES"), log_bytes = setting("MPIGRADE_LOG_BYTES");
    if (rank < 0 || log_bytes < 0) return (struct record){0};
    word headers = size * sizeof(struct header), each = 2 * output_bytes + NOTE_BYTES + log_bytes;
    int file = open(getenv("MPIGRADE_RECORDS"), O_RDWR);
    char *all = mmap(NULL, headers + size * each, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (all == MAP_FAILED) return (struct record){0};
    madvise(all, headers + size * each, MADV_RANDOM); /* or each first touch reads ahead through the holes */
    char *own = all + headers + rank * each;
    return (struct record){(struct header *)all + rank, {own, own + output_bytes}, own + 2 * output_bytes,
                           (word *)(own + 2 * output_bytes + NOTE_BYTES), output_bytes, log_bytes / sizeof(word)};
}
