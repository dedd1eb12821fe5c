/* Takes luck out of MPI_ANY_SOURCE. The receiver waits until the other ranks have sent all that they can for now,
 * and then takes the senders in turn, upwards or downwards. Any such choice is one that MPI could have made. */
#include "wildcards.h"
#include "clocks.h"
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

/* Whether each other rank has finished, or has looked for work again since `since` and found none. */
static bool all_quiet(struct header *since) {
    bool quiet = true;
    for (word rank = 0; rank < record.size; rank++) {
        volatile struct header *now = &record.all_headers[rank];
        if (rank == record.rank || now->ended || now->phase >= IN_FINALIZE) continue;
        if (now->logged != since[rank].logged || now->idle_rounds < since[rank].idle_rounds) {
            since[rank].logged = now->logged, since[rank].idle_rounds = now->idle_rounds;
            since[rank].polling_nanos = now->polling_nanos;
        }
        quiet &= now->idle_rounds >= since[rank].idle_rounds + QUIET_ROUNDS
                 || now->polling_nanos >= since[rank].polling_nanos + QUIET_POLLING_NANOS;
    }
    return quiet;
}

/* Once it is known that the order matters, the sender whose turn it is need not wait for the others. */
static void await_senders(struct wildcard wildcard, int step) {
    static struct header since[MOST_RANKS];
    static word waited;
    word start = wall_time(), patience = setting("MPIGRADE_WILDCARD_NANOS") - waited;
    for (word rank = 0; rank < record.size; rank++) since[rank].logged = -1;
    while (!(has_message(wildcard, in_turn(wildcard, step, 1)) && record.header->choice_site) && !all_quiet(since)
           && wall_time() - start < patience)
        usleep(50);
    waited += wall_time() - start;
}

void choose_sender(const struct call *call, word *arguments) {
    static int choices;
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
    has_message(wildcard, MPI_ANY_SOURCE); /* MPI takes in what the last of them has sent. */
    for (int turns = 1; turns <= wildcard.size && !(chosen >= 0 && record.header->choice_site); turns++) {
        if (!has_message(wildcard, in_turn(wildcard, step, turns))) continue;
        if (chosen >= 0) record.header->choice_site = 1 + (slot[SITE] ? slot[SITE] : find_site());
        else chosen = in_turn(wildcard, step, turns);
    }
    if (chosen >= 0) arguments[source] = previous_sender = chosen;
}
