/* Copies a call's arguments into its record, as the codes of calls.def say. A handle is never followed before
 * MPI has accepted it, and an array is read only where MPI itself would read it. */
#include "arguments.h"
#include "buffers.h"
#include "errors.h"
#include <mpi.h>
#include <string.h>

static void put_one(word value) { put(1), put(value); }

static void put_ints(const int *values, int count) {
    put(values && count > 0 ? count : 0);
    for (int i = 0; values && i < count; i++) put(values[i]);
}

static void put_handles(void *const *handles, int count) {
    put(handles && count > 0 ? count : 0);
    for (int i = 0; handles && i < count; i++) put((word)handles[i]);
}

static word argument(const char *codes, const word *arguments, char code) {
    const char *found = strchr(codes, code);
    return found ? arguments[found - codes] : 0;
}

/* The length of a collective's array of counts, or 0 where this rank need not supply it. */
static int peers(const char *codes, const word *arguments, bool root_only) {
    MPI_Comm comm = (MPI_Comm)argument(codes, arguments, 'c');
    int inter = 1, rank, size;
    if (comm && comm != MPI_COMM_NULL) PMPI_Comm_test_inter(comm, &inter);
    if (inter) return 0;
    PMPI_Comm_rank(comm, &rank), PMPI_Comm_size(comm, &size);
    return root_only && rank != (int)argument(codes, arguments, 'r') ? 0 : size;
}

static int dimensions(MPI_Comm comm) {
    int topology = MPI_UNDEFINED, count = 0;
    if (comm && comm != MPI_COMM_NULL) PMPI_Topo_test(comm, &topology);
    if (topology == MPI_CART) PMPI_Cartdim_get(comm, &count);
    return count;
}

/* The grader needs each status, for the source and tag behind a wildcard. */
static word own_statuses(int count) {
    static THREAD_LOCAL MPI_Status *statuses;
    static THREAD_LOCAL int room;
    if (count > room) statuses = realloc(statuses, (room = count) * sizeof *statuses);
    return (word)statuses;
}

static const word *requests(const char *codes, const word *arguments) {
    return (const word *)arguments[codes[0] == 'n'];
}

void put_inputs(const char *codes, word *arguments) {
    int count = 1;
    for (int i = 0; codes[i]; i++) {
        void *pointer = (void *)arguments[i];
        switch (codes[i]) {
        case 'n': count = (int)arguments[i]; /* fall through */
        case 'i': case 'r': case 'p': put_one((int)arguments[i]); break;
        case 'h': case 'c': case 'b': case 'B': put_one(arguments[i]); break;
        case 'x': put_changed(requests(codes, arguments), count); break;
        case 'X': restart_watches(requests(codes, arguments), count); break;
        case 'H': put_handles(pointer, 1); break;
        case 'A': put_handles(pointer, count); break;
        case 'I': put_ints(pointer, count); break;
        case 'D': put_ints(pointer, dimensions((MPI_Comm)arguments[0])); break;
        case 'V': put_ints(pointer, peers(codes, arguments, false)); break;
        case 'P': put_ints(pointer, (void *)arguments[0] == MPI_IN_PLACE ? 0 : peers(codes, arguments, false)); break;
        case 'R': put_ints(pointer, peers(codes, arguments, true)); break;
        case 's': if (pointer == MPI_STATUS_IGNORE) arguments[i] = own_statuses(1); break;
        case 'S': if (pointer == MPI_STATUSES_IGNORE) arguments[i] = own_statuses(count); break;
        }
    }
}

static void put_statuses(const MPI_Status *statuses, int count) {
    put(statuses && count > 0 ? 3 * count : 0);
    for (int i = 0, cancelled; statuses && i < count; i++) {
        PMPI_Test_cancelled(&statuses[i], &cancelled);
        put(statuses[i].MPI_SOURCE), put(statuses[i].MPI_TAG), put(cancelled);
    }
}

/* The handle, the number of local members, then the local and the remote members as world ranks. */
static void put_comm(MPI_Comm comm) {
    if (comm == MPI_COMM_NULL) return put(0);
    MPI_Group world, groups[2];
    int inter, sizes[2] = {0, 0};
    PMPI_Comm_test_inter(comm, &inter);
    PMPI_Comm_group(MPI_COMM_WORLD, &world);
    PMPI_Comm_group(comm, &groups[0]);
    if (inter) PMPI_Comm_remote_group(comm, &groups[1]);
    for (int side = 0; side <= inter; side++) PMPI_Group_size(groups[side], &sizes[side]);
    put(2 + sizes[0] + sizes[1]), put((word)comm), put(sizes[0]);
    for (int side = 0; side <= inter; side++) {
        for (int rank = 0, in_world; rank < sizes[side]; rank++) {
            PMPI_Group_translate_ranks(groups[side], 1, &rank, world, &in_world);
            put(in_world);
        }
        PMPI_Group_free(&groups[side]);
    }
    PMPI_Group_free(&world);
}

/* The handle, the bytes of its values, and the bytes from the first of them to the last. */
static void put_type(MPI_Datatype type) {
    MPI_Count size, lower, span;
    PMPI_Type_size_x(type, &size);
    PMPI_Type_get_true_extent_x(type, &lower, &span);
    put(3), put((word)type), put(size), put(span);
}

static int empty_status(void *state, MPI_Status *status) {
    (void)state;
    status->MPI_SOURCE = MPI_PROC_NULL, status->MPI_TAG = MPI_ANY_TAG;
    PMPI_Status_set_elements(status, MPI_BYTE, 0);
    return PMPI_Status_set_cancelled(status, 0);
}

static int nothing_to_free(void *state) { return (void)state, MPI_SUCCESS; }
static int nothing_to_cancel(void *state, int done) { return (void)state, (void)done, MPI_SUCCESS; }

/* Open MPI hands out one shared request for everything that is complete at once. A finished generalized request
 * behaves the same and can be told from the others. */
static void put_request(MPI_Request *request) {
    extern char ompi_request_empty[] __attribute__((weak));
    if ((void *)*request == ompi_request_empty) {
        PMPI_Grequest_start(empty_status, nothing_to_free, nothing_to_cancel, NULL, request);
        PMPI_Grequest_complete(*request);
    }
    put_one((word)*request);
}

/* How many items MPI reads from this rank's send buffer, at least. */
static int items_sent(const char *codes, const word *arguments) {
    if (strchr(codes, 'p')) return (int)argument(codes, arguments, 'p') == MPI_PROC_NULL ? 0 : (int)arguments[1];
    bool sends = strchr("bB", codes[0]) && peers(codes, arguments, codes[0] == 'B') > 0;
    return sends ? (int)argument(codes, arguments, 'i') : 0;
}

static void put_watched_request(const char *codes, const word *arguments, MPI_Request *request, bool persistent) {
    put_request(request);
    int count = items_sent(codes, arguments);
    word type = count ? arguments[strchr(codes, 'i') - codes + 1] : 0;
    watch_buffer((word)*request, arguments[0], count, type, persistent);
}

/* False for a poll that found nothing. */
bool put_outputs(const char *codes, word *arguments) {
    int count = (int)argument(codes, arguments, 'n');
    const int *flag = (const int *)argument(codes, arguments, 'f');
    if (flag && !*flag) return false;
    for (int i = 0; codes[i]; i++) {
        void *pointer = (void *)arguments[i];
        switch (codes[i]) {
        case 'N': if ((count = *(int *)pointer) == 0) return false; break;
        case 'o': put_ints(pointer, 1); break;
        case 'O': put_ints(pointer, count); break;
        case 'w': catch_window_errors(*(word *)pointer); /* fall through */
        case 'm': put_handles(pointer, 1); break;
        case 'q': case 'Q': put_watched_request(codes, arguments, pointer, codes[i] == 'Q'); break;
        case 's': put_statuses(pointer, 1); break;
        case 'S': put_statuses(pointer, count); break;
        case 'C': put_comm(*(MPI_Comm *)pointer); break;
        case 'T': put_type(*(MPI_Datatype *)pointer); break;
        }
    }
    return true;
}
