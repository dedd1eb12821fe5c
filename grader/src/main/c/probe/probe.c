/* Records each watched MPI call: first in the live slot, then, once it returns, in the log. */
#define _GNU_SOURCE
#include "probe.h"
#include "arguments.h"
#include "buffers.h"
#include "errors.h"
#include "hooks.h"
#include "idle.h"
#include "samples.h"
#include "site.h"
#include "threads.h"
#include "wildcards.h"
#include "work.h"
#include <dlfcn.h>
#include <errno.h>
#include <mpi.h>
#include <string.h>

/* Finding a site can be slow, so calls that a loop may make at any rate get theirs only at first. */
enum { SITES_OF_A_QUERY = 100, THREAD_SLOT_WORDS = 4096 };

static struct call calls[] = {
#define CALL(call, call_kind, text) {.id = ID_##call, .kind = call_kind, .name = "PMPI_" #call, .parameters = text},
#include "calls.def"
};

static THREAD_LOCAL bool may_call_back;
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

/* An attribute's callback runs inside these calls, and may communicate. What the probe asks around them is its own. */
static int forward_outermost(const struct call *call, word *arguments) {
    may_call_back = call->kind == FINALIZE || call->kind == FREE_COMM || call->kind == FREE_TYPE;
    int result = forward(call, arguments);
    may_call_back = false;
    return result;
}

static word site_of(const struct call *call, void *caller) {
    static int queries[CALL_IDS];
    word site = cheap_site(caller);
    bool frequent = (call->kind == QUERY || call->kind == TEST || strchr(call->codes, 'f')) && record.header->phase == RUNNING;
    if (site || (call->kind == INIT && record.header->phase == BEFORE_INIT)) return site;
    if (frequent && queries[call->id] == SITES_OF_A_QUERY) return 0;
    queries[call->id] += frequent;
    return find_site();
}

static void enter_call(const struct call *call, word *arguments, void *caller) {
    slot[CALL_ID] = call->id;
    slot[SITE] = site_of(call, caller);
    if (slot[SITE]) note_call_site(call->id, slot[SITE]);
    put_inputs(call->codes, arguments);
    if (end_record()) __atomic_store_n(&slot[STATE], ENTERED, __ATOMIC_RELEASE);
}

/* False for a poll that found nothing. */
static bool put_result(const struct call *call, word *arguments, int class) {
    bool has_outputs = class == MPI_SUCCESS || class == MPI_ERR_TRUNCATE || class == MPI_ERR_IN_STATUS;
    bool achieved = !has_outputs || put_outputs(call->codes, arguments);
    bool may_end_requests = call->kind >= WAIT && call->kind <= FREE_REQUEST && !strchr(call->codes, 'x');
    if (may_end_requests && achieved) forget_watches();
    slot[ERROR_CLASS] = class;
    return achieved;
}

/* Queries and polls that found nothing would only fill the log. */
static void leave_call(const struct call *call, bool achieved) {
    bool logged = slot[ERROR_CLASS] || (achieved && call->kind != QUERY);
    if (logged && !slot[SITE]) {
        if (call->kind != INIT) slot[SITE] = find_site();
        note_call_site(call->id, slot[SITE]);
    }
    if (!achieved && !logged) count_failed_poll();
    bool fits = end_record();
    __atomic_store_n(&slot[STATE], fits ? RETURNED : WRITING, __ATOMIC_RELEASE);
    if (logged) slot[WORK] = take_work();
    if (logged && fits) number_sample(append_to_log(slot));
    else if (logged) record.header->capped = 1;
    slot = NULL;
}

static int record_call(const struct call *call, word *arguments, void *caller) {
    volatile struct header *header = record.header;
    word threads_before = call->kind == INIT ? count_threads() : 0;
    header->calls++;
    begin_record(record.probe->slot, SLOT_WORDS);
    enter_call(call, arguments, caller);
    reset_idle();
    bool changes_phase =
        (call->kind == INIT && header->phase == BEFORE_INIT) || (call->kind == FINALIZE && header->phase == RUNNING);
    header->phase += changes_phase;

    choose_sender(call, arguments);
    before_call(call, arguments);
    int result = forward_outermost(call, arguments);

    int class = error_class(result);
    bool achieved = put_result(call, arguments, class);
    after_call(call, arguments, achieved && !class);
    if (call->kind == INIT && !class) after_init(threads_before);
    if (call->kind == FINALIZE) finish_work();
    leave_call(call, achieved);
    header->phase += changes_phase;
    header->calls++;
    header->idle_rounds = 0;
    return result;
}

/* While another thread has the slot that the grader sees. The call is logged and sampled, but no buffer is checked. */
static __attribute__((noinline)) int record_beside(const struct call *call, word *arguments, void *caller) {
    word room[THREAD_SLOT_WORDS];
    begin_record(room, THREAD_SLOT_WORDS);
    enter_call(call, arguments, caller);
    take_sample(call, arguments);
    int result = forward_outermost(call, arguments);
    bool achieved = put_result(call, arguments, error_class(result));
    if (result == MPI_SUCCESS) follow_sampled_call(call, arguments);
    leave_call(call, achieved);
    return result;
}

int intercept(enum call_id id, word *arguments, void *caller) {
    struct call *call = &calls[id];
    if (!__atomic_load_n(&call->real, __ATOMIC_ACQUIRE)) prepare(call);
    if (!attach()) return forward(call, arguments);
    if (depth > 0) {
        /* Otherwise it is MPI calling itself, which is no news. */
        if (may_call_back && call->kind >= SEND && call->kind <= COLLECTIVE) record.header->blind = record.header->hidden = 1;
        if (call->kind >= WAIT && call->kind <= FREE_REQUEST) forget_watches();
        return forward(call, arguments);
    }
    bool timed = call->kind != QUERY, alone = !__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE);
    if (timed) {
        pause_work();
        if (!alone || (threads_may_call && last_thread != &depth)) record.header->blind = 1;
        last_thread = &depth;
    }
    int errno_before = errno;
    depth++;
    int result = alone ? record_call(call, arguments, caller) : record_beside(call, arguments, caller);
    depth--;
    errno = errno_before; /* It tells an exit after a refused allocation from any other. */
    if (alone) __atomic_clear(&busy, __ATOMIC_RELEASE);
    if (timed) resume_work();
    return result;
}
