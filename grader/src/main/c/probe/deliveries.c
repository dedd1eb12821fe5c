#include "deliveries.h"
#include "loans.h"
#include "site.h"
#include "windows.h"
#include <string.h>

/* The loans that the call in progress has begun. */
static struct loan *begun[SIDES];

/* An attribute's callback could wait for a request inside another call, where the probe does not look. */
EXPORTED int MPI_Comm_create_keyval(MPI_Comm_copy_attr_function *copy, MPI_Comm_delete_attr_function *delete, int *key, void *state) {
    if (cheap_site(__builtin_return_address(0))) stop_lending();
    return PMPI_Comm_create_keyval(copy, delete, key, state);
}

/* A buffer that two calls share is left as the program made it. BufferFaults judges that of messages. */
static bool is_shared(const struct call *call, const word *arguments, const struct region *region) {
    bool shared = false;
    FOR_EACH_LOAN(loan) {
        if (!overlaps(loan, region->start, region->end) || !(loan->region.written || region->written)) continue;
        shared = true;
        bool repeats = call == loan->call && loan->site == slot[SITE] && loan->target == (int)arguments[3];
        if (loan->call->kind == ACCESS && loan->before && region->gapless && !repeats && call->kind != OPEN)
            note_misuse(loan, "shared");
        stop_watching(loan);
    }
    return shared;
}

/* Whether the call only writes that buffer, and nobody else looks at it until the call is complete. */
static bool may_deliver_late(const struct call *call, const word *arguments, const struct region *region) {
    if (call->kind == ACCESS) return !may_be_in_window(region->start, region->end);
    bool in_place = call->kind == COLLECTIVE && arguments[0] == (word)MPI_IN_PLACE;
    return !in_place && !strchr(call->codes, 'Q');
}

static void begin_loans(const struct call *call, word *arguments) {
    bool lends = may_lend() && (call->kind == ACCESS || strpbrk(call->codes, "qQ"));
    for (int side = 0; side < SIDES && (lends || loans_end > 0); side++) {
        struct region region;
        if (!find_region(call, arguments, side, &region)) continue;
        bool shared = is_shared(call, arguments, &region);
        struct loan *loan = begun[side] = lends ? begin_loan(call, &region) : NULL;
        if (!loan) continue;
        if (call->kind == ACCESS) loan->handle = window_of(call, arguments), loan->target = (int)arguments[3];
        if (shared) continue;
        if (region.written && may_deliver_late(call, arguments, &region))
            use_stand_in(loan, &arguments[sides_of(call)[side].buffer], side);
        else if (!region.written && call->kind == ACCESS) watch_for_changes(loan);
    }
}

static word *requests_of(const struct call *call, word *arguments) {
    return call->id == ID_Request_get_status ? arguments : (word *)arguments[call->codes[0] == 'n'];
}

static void find_positions(const struct call *call, word *arguments) {
    const word *requests = requests_of(call, arguments);
    int count = !requests ? 0 : call->codes[0] == 'n' ? (int)arguments[0] : 1;
    FOR_EACH_LOAN(loan) {
        loan->position = count - 1;
        while (loan->position >= 0 && requests[loan->position] != loan->handle) loan->position--;
    }
}

static word bytes_received(const struct loan *loan, const MPI_Status *status) {
    int cancelled, bytes;
    if (!loan->stand_in || loan->call->kind == COLLECTIVE) return loan->region.end - loan->region.start;
    PMPI_Test_cancelled(status, &cancelled), PMPI_Get_count(status, MPI_BYTE, &bytes);
    return cancelled || bytes < 0 ? 0 : bytes;
}

static const MPI_Status *status_of(const struct call *call, const word *arguments, int position) {
    const MPI_Status *statuses = (const MPI_Status *)arguments[position_of(call, "status")];
    if (strchr(call->codes, 's')) return statuses;
    if (!strchr(call->codes, 'O')) return &statuses[position];
    const int *indices = (const int *)arguments[3];
    int i = 0;
    while (i < *(const int *)arguments[2] - 1 && indices[i] != position) i++;
    return &statuses[i];
}

static void end_completed(const struct call *call, word *arguments, bool achieved) {
    FOR_EACH_LOAN(loan) {
        if (loan->position < 0) continue;
        bool complete = call->id == ID_Request_get_status
                            ? achieved && loan->stand_in
                            : requests_of(call, arguments)[loan->position] == (word)MPI_REQUEST_NULL;
        if (complete) end_loan(loan, loan->stand_in ? bytes_received(loan, status_of(call, arguments, loan->position)) : 0);
    }
}

/* The message of a freed receive must still reach the program, so the probe keeps the request and MPI frees another. */
static void keep_freed_request(word *arguments) {
    FOR_EACH_LOAN(loan) {
        if (loan->position < 0) continue;
        if (!loan->stand_in) {
            loan->handle = 0;
            continue;
        }
        stop_watching(loan);
        loan->abandoned = true;
        PMPI_Recv_init(NULL, 0, MPI_BYTE, 0, 0, MPI_COMM_SELF, (MPI_Request *)arguments[0]);
    }
}

static void deliver_abandoned(void) {
    FOR_EACH_LOAN(loan) {
        int complete = 0;
        MPI_Status status;
        if (loan->abandoned) PMPI_Test((MPI_Request *)&loan->handle, &complete, &status);
        if (complete) end_loan(loan, bytes_received(loan, &status));
    }
}

/* Before the call, what was to be sent is compared; after it, what was fetched is delivered. */
static void end_synchronized(const struct call *call, const word *arguments, bool written) {
    bool one_target = call->id == ID_Win_unlock || call->id == ID_Win_flush || call->id == ID_Win_flush_local;
    FOR_EACH_LOAN(loan) {
        if (loan->call->kind != ACCESS || loan->region.written != written || loan->handle != window_of(call, arguments)) continue;
        if (!one_target || loan->target == (int)arguments[0]) end_loan(loan, loan->region.end - loan->region.start);
    }
}

/* Once no stand-in can be given out, the other loans would only cost each call time. */
static void end_unwatched(void) {
    FOR_EACH_LOAN(loan) if (!loan->stand_in && !loan->before && !loan->freed) end_loan(loan, 0);
}

void before_lending(const struct call *call, word *arguments) {
    if (!may_lend()) end_unwatched();
    begin_loans(call, arguments);
    if (loans_end == 0) return;
    if (call->kind == WAIT || call->kind == TEST || call->kind == FREE_REQUEST) find_positions(call, arguments);
    if (call->kind == FREE_REQUEST) keep_freed_request(arguments);
    if (completes_accesses(call)) end_synchronized(call, arguments, false);
    if (call->kind == FINALIZE) deliver_abandoned();
}

void after_lending(const struct call *call, word *arguments, bool achieved) {
    if (loans_end == 0 || call->kind == FINALIZE) return;
    for (int side = 0; side < SIDES; side++) {
        struct loan *loan = begun[side];
        if (!loan) continue;
        begun[side] = NULL;
        arguments[sides_of(call)[side].buffer] = loan->region.address;
        if (!achieved) end_loan(loan, 0);
        else if (call->kind != ACCESS) loan->handle = *(word *)arguments[strpbrk(call->codes, "qQ") - call->codes];
    }
    if (call->kind == WAIT || call->kind == TEST) end_completed(call, arguments, achieved);
    if (achieved && completes_accesses(call)) end_synchronized(call, arguments, true);
    deliver_abandoned();
}
