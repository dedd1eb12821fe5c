/* Takes luck out of MPI_ANY_SOURCE. The receiver waits until the other ranks have sent all that they can for now,
 * and then takes the senders in turn, upwards or downwards. Any such choice is one that MPI could have made. */
#include "wildcards.h"
#include "clocks.h"
#include "idle.h"
#include "site.h"
#include "threads.h"
#include <mpi.h>

enum { MOST_CHOICES = 64, MOST_RANKS = 512, QUIET_ROUNDS = 2, QUIET_POLLING_NANOS = 1000000 };

struct wildcard {
    MPI_Comm comm;
    int tag, size;
};

static int previous_sender = -1;

static bool has_message(struct wildcard wildcard, int sender) {
    int found = 0;
    PMPI_Iprobe(sender, wildcard.tag, wildcard.comm, &found, MPI_STATUS_IGNORE);
    return found;
}

static int in_turn(struct wildcard wildcard, int step, int turns) {
    int start = previous_sender < 0 && step < 0 ? 0 : previous_sender;
    return ((start + step * turns) % wildcard.size + wildcard.size) % wildcard.size;
}

static struct idleness {
    word rounds, polling_nanos;
} since[MOST_RANKS];
static word logged_then, waited;

static word begin_waiting(void) {
    logged_then = -1;
    return wall_time();
}

/* Naps, unless the rank's patience is used up. */
static bool waits_on(word *start) {
    word now = wall_time();
    waited += now - *start, *start = now;
    return waited < setting("MPIGRADE_WILDCARD_NANOS") && usleep(50) == 0;
}

static word all_logged(void) {
    word logged = 0;
    for (word rank = 0; rank < record.size; rank++) logged += record.all_headers[rank].logged;
    return logged;
}

/* Whether each of those ranks has finished, or has looked for work and found none since any rank last ended a call. */
static bool all_quiet(word first, word last) {
    word logged = all_logged();
    bool quiet = true, moved = logged != logged_then;
    logged_then = logged;
    for (word rank = first; rank <= last; rank++) {
        volatile struct header *now = &record.all_headers[rank];
        struct idleness *then = &since[rank];
        if (rank == record.rank || now->ended || now->phase >= IN_FINALIZE) continue;
        if (moved || now->phase != RUNNING || now->idle_rounds < then->rounds)
            *then = (struct idleness){now->idle_rounds, now->polling_nanos};
        quiet &= now->idle_rounds >= then->rounds + QUIET_ROUNDS || now->polling_nanos >= then->polling_nanos + QUIET_POLLING_NANOS;
    }
    return quiet;
}

/* Once it is known that the order matters, the sender whose turn it is need not wait for the others. */
static void await_senders(struct wildcard wildcard, int step) {
    word start = begin_waiting();
    while (!(has_message(wildcard, in_turn(wildcard, step, 1)) && record.header->choice_site)
           && !all_quiet(0, record.size - 1) && waits_on(&start)) {}
}

/* A wildcard that was left open takes what comes first, so there the senders take turns. */
static void await_turn_to_send(const word *arguments) {
    static int turns;
    int target = (int)arguments[3];
    if (turns >= MOST_CHOICES || (MPI_Comm)arguments[5] != MPI_COMM_WORLD || target < 0 || target >= record.size) return;
    volatile struct header *receiver = &record.all_headers[target];
    word tag = receiver->open_wildcard_tag;
    if (!receiver->has_open_wildcard || (tag != MPI_ANY_TAG && tag != (int)arguments[4])) return;
    turns++;
    bool downwards = setting("MPIGRADE_WILDCARD_STEP") < 0;
    word start = begin_waiting();
    while (!all_quiet(downwards ? record.rank : 0, downwards ? record.size - 1 : record.rank) && waits_on(&start)) {}
}

static void note_choice(void) { record.header->choice_site = 1 + (slot[SITE] ? slot[SITE] : find_site()); }

void choose_sender(const struct call *call, word *arguments) {
    static int choices;
    if (call->kind == SEND) await_turn_to_send(arguments);
    if (choices >= MOST_CHOICES || (call->kind != RECEIVE && call->kind != PROBE) || call->id == ID_Recv_init) return;
    int source = call->kind == RECEIVE ? 3 : 0; /* The tag and the communicator follow it. */
    if ((int)arguments[source] != MPI_ANY_SOURCE || threads_may_call) return;
    struct wildcard wildcard = {(MPI_Comm)arguments[source + 2], (int)arguments[source + 1], 0};
    int inter = 1;
    if (record.header->phase != RUNNING || !wildcard.comm || wildcard.comm == MPI_COMM_NULL || wildcard.tag < MPI_ANY_TAG) return;
    PMPI_Comm_test_inter(wildcard.comm, &inter), PMPI_Comm_size(wildcard.comm, &wildcard.size);
    bool polls = call->id == ID_Iprobe || call->id == ID_Improbe;
    if (inter || wildcard.size < 3 || (polls && !has_message(wildcard, MPI_ANY_SOURCE))) return;
    choices++;
    int step = setting("MPIGRADE_WILDCARD_STEP"), chosen = -1;
    await_senders(wildcard, step);
    for (int turn = 0; turn < 2; turn++) opal_progress(); /* MPI takes in what the last of them has sent. */
    for (int turns = 1; turns <= wildcard.size && !(chosen >= 0 && record.header->choice_site); turns++) {
        if (!has_message(wildcard, in_turn(wildcard, step, turns))) continue;
        if (chosen >= 0) note_choice();
        else chosen = in_turn(wildcard, step, turns);
    }
    if (chosen >= 0) arguments[source] = previous_sender = chosen;
    if (chosen < 0 && call->id == ID_Irecv && wildcard.comm == MPI_COMM_WORLD) {
        record.header->open_wildcard_tag = wildcard.tag, record.header->has_open_wildcard = 1;
        if (!record.header->choice_site) note_choice();
    }
}
