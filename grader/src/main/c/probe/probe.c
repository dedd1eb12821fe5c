/* Records each watched MPI call: first in the live slot, then, once it returns, in the log. */
#define _GNU_SOURCE
#include "probe.h"
#include "arguments.h"
#include "buffers.h"
#include "errors.h"
#include "hooks.h"
#include "idle.h"
#include "site.h"
#include "threads.h"
#include <dlfcn.h>
#include <errno.h>
#include <mpi.h>
#include <string.h>

/* Fortran's sized types exist only where Open MPI was built with Fortran. */
#ifndef MPI_REAL8
#define MPI_INTEGER4 MPI_DATATYPE_NULL
#define MPI_INTEGER8 MPI_DATATYPE_NULL
#define MPI_REAL4 MPI_DATATYPE_NULL
#define MPI_REAL8 MPI_DATATYPE_NULL
#define MPI_COMPLEX8 MPI_DATATYPE_NULL
#define MPI_COMPLEX16 MPI_DATATYPE_NULL
#endif

/* The slot keeps this much room after the log is full. */
enum { SLOT_WORDS = 4096, COSTLY_SITES = 2000 };

static struct call calls[] = {
#define CALL(call, call_kind, text) {.id = ID_##call, .kind = call_kind, .name = "PMPI_" #call, .parameters = text},
#include "calls.def"
};

static THREAD_LOCAL enum kind outer_kind;
static void *last_thread;
static bool busy;

/* Handles are addresses that differ from rank to rank, so each rank says what its predefined ones are. */
static void after_init(word threads_before) {
    int size;
    note_library_threads(threads_before);
    catch_communicator_errors();
#define CONSTANT(name) put((word)(name));
#define TYPE(name, parts) put((word)(name)), put((name) != MPI_DATATYPE_NULL && !PMPI_Type_size(name, &size) ? size : 0);
#include "calls.def"
}

static void prepare(struct call *call) {
    char *code = call->codes;
    for (const char *c = call->parameters; *c; c++)
        if (c[1] == ' ' || c[1] == '\0') *code++ = *c;
    __atomic_store_n(&call->real, (int (*)(PARAMETERS))dlsym(RTLD_NEXT, call->name), __ATOMIC_RELEASE);
}

static int forward(const struct call *call, word *a) {
    if (!call->real) return MPI_ERR_UNSUPPORTED_OPERATION;
    return call->real(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12]);
}

static int record_call(enum call_id id, word *arguments, void *caller) {
    static word sites_found;
    const struct call *call = &calls[id];
    volatile struct header *header = record.header;
    word threads_before = call->kind == INIT ? count_threads() : 0;

    header->calls++;
    begin_record(slot = record.log + header->log_length);
    slot[CALL_ID] = id;
    slot[SITE] = cheap_site(caller);
    put_inputs(call->codes, arguments);
    bool wants_site = header->phase != RUNNING ? call->kind != INIT : call->kind != QUERY;
    if (!slot[SITE] && wants_site && sites_found++ < COSTLY_SITES) slot[SITE] = find_site();
    if (end_record()) __atomic_store_n(&slot[STATE], ENTERED, __ATOMIC_RELEASE);
    reset_idle();
    bool changes_phase =
        (call->kind == INIT && header->phase == BEFORE_INIT) || (call->kind == FINALIZE && header->phase == RUNNING);
    header->phase += changes_phase;

    before_call(call, arguments);
    int result = forward(call, arguments);

    int class = error_class(result);
    if (class && !slot[SITE]) slot[SITE] = find_site();
    bool has_outputs = class == MPI_SUCCESS || class == MPI_ERR_TRUNCATE || class == MPI_ERR_IN_STATUS;
    bool achieved = !has_outputs || put_outputs(call->codes, arguments);
    after_call(call, arguments, achieved && !class);
    if (call->kind == INIT && !class) after_init(threads_before);
    bool may_end_requests = call->kind >= WAIT && call->kind <= FREE_REQUEST && !strchr(call->codes, 'x');
    if (may_end_requests && achieved) forget_watches();
    slot[ERROR_CLASS] = class;
    bool fits = end_record();
    __atomic_store_n(&slot[STATE], fits ? RETURNED : WRITING, __ATOMIC_RELEASE);
    /* Queries and polls that found nothing would only fill the log. */
    if (class || (achieved && call->kind != QUERY)) {
        if (!fits || header->log_length + slot[LENGTH] + SLOT_WORDS > record.log_words) header->capped = 1;
        header->logged++;
        if (!header->capped) __atomic_store_n(&header->log_length, header->log_length + slot[LENGTH], __ATOMIC_RELEASE);
    }
    header->phase += changes_phase;
    header->calls++;
    header->idle_rounds = 0;
    slot = NULL;
    return result;
}

int intercept(enum call_id id, word *arguments, void *caller) {
    struct call *call = &calls[id];
    if (!__atomic_load_n(&call->real, __ATOMIC_ACQUIRE)) prepare(call);
    if (!attach()) return forward(call, arguments);
    if (depth > 0) {
        /* MPI calling itself is no news, but an attribute's callback may communicate. */
        bool in_callback = outer_kind == FINALIZE || outer_kind == FREE_COMM || outer_kind == FREE_TYPE;
        if (in_callback && call->kind >= SEND && call->kind <= COLLECTIVE) record.header->blind = 1;
        if (call->kind >= WAIT && call->kind <= FREE_REQUEST) forget_watches();
        return forward(call, arguments);
    }
    if (__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE)) {
        if (call->kind != QUERY) record.header->blind = 1;
        return forward(call, arguments);
    }
    if (call->kind != QUERY) {
        if (threads_may_call && last_thread != &depth) record.header->blind = 1;
        last_thread = &depth;
    }
    int errno_before = errno;
    outer_kind = call->kind;
    depth++;
    int result = record_call(id, arguments, caller);
    depth--;
    errno = errno_before; /* It tells an exit after a refused allocation from any other. */
    __atomic_clear(&busy, __ATOMIC_RELEASE);
    return result;
}
