/* The file through which the ranks of one run tell the grader what happens. It is mapped, not written,
 * so that it survives a kill. All headers come first; then each rank's stdout, stderr, and struct probe_part.
 * RankState.java reads the header's words in this order. */
#pragma once
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef int64_t word;

enum { LAST_SITES = 8, NOTE_BYTES = 512 << 10, MOST_CALL_SITES = 4096, SLOT_WORDS = 1 << 17, POLL_WORDS = 4096 };
enum { PAGE = 4096 };
enum phase { BEFORE_INIT, IN_INIT, RUNNING, IN_FINALIZE, FINALIZED };

struct header {
    /* From the starter. */
    word started, ended, wait_status, peak_kibibytes, printed[2], disk_full;
    /* From the probe. */
    word attached;
    word phase;         /* how far it has come with MPI: an enum phase */
    word log_length;    /* in bytes */
    word calls;         /* rises as each call begins and as it ends */
    word capped;        /* the log is full */
    word blind;         /* calls were made whose order the log cannot show */
    word hidden;        /* calls were made that the log lacks */
    word idle_rounds;   /* turns of MPI's progress loop since it last had anything to do */
    word other_threads; /* under MPI_THREAD_MULTIPLE, threads that could still make a call */
    word logged;        /* how many calls the log holds */
    word note_bytes, call_sites;
    word all_logs;      /* in rank 0's header: the bytes that all the ranks have taken for their logs */
    word polling_nanos; /* how long it has done nothing but make polls that found nothing */
    word choice_site;   /* 1 + the site of the first wildcard that could take either of two senders' messages */
    word last_work;     /* nanoseconds of work after MPI_Finalize */
    word unseen_work;   /* nanoseconds of work in threads and processes that are not timed */
    word last_errno, error_class, last_sites[LAST_SITES];
    char error_function[64];
    /* For the other ranks. */
    word has_open_wildcard, open_wildcard_tag; /* it left a wildcard on the world for messages that are yet to be sent */
    word unused[20];
};
_Static_assert(sizeof(struct header) == 512, "the grader expects 512-byte headers");

/* RecordFile.java reads these in this order. */
struct probe_part {
    char notes[NOTE_BYTES];
    struct call_site {
        word id, site;
    } call_sites[MOST_CALL_SITES]; /* each function that was called, once for each place */
    word poll[POLL_WORDS];         /* the record of a poll that keeps finding nothing */
    word slot[SLOT_WORDS];         /* the record of the call in progress */
    unsigned char log[];           /* the records of finished calls, packed */
};

struct record {
    volatile struct header *header, *all_headers;
    char *output[2];
    struct probe_part *probe;
    word rank, size, output_bytes, log_bytes;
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
    word headers = (size * sizeof(struct header) + PAGE - 1) / PAGE * PAGE;
    word each = 2 * output_bytes + sizeof(struct probe_part) + log_bytes;
    int file = open(getenv("MPIGRADE_RECORDS"), O_RDWR);
    char *all = mmap(NULL, headers + size * each, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (all == MAP_FAILED) return (struct record){0};
    madvise(all, headers + size * each, MADV_RANDOM); /* or each first touch reads ahead through the holes */
    char *own = all + headers + rank * each;
    return (struct record){(struct header *)all + rank, (struct header *)all, {own, own + output_bytes},
                           (struct probe_part *)(own + 2 * output_bytes), rank, size, output_bytes, log_bytes};
}
