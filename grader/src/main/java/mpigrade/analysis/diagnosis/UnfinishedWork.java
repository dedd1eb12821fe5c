package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.model.Finding;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;

/** What a program left undone when it ended. */
final class UnfinishedWork {
    private UnfinishedWork() {}

    static void findEarlyEnds(Trace trace, Findings findings) {
        for (int rank = 0; rank < trace.ranks().size(); rank++) {
            RankState state = trace.ranks().get(rank).log().state();
            if (state.ended() && state.phase() == Phase.BEFORE_INIT) {
                Finding finding = Finding.error("missing_init", "Rank " + rank + " ended without calling MPI_Init.")
                        .withHint("Every rank must start MPI. In Python, `from mpi4py import MPI` does that.");
                findings.add(rank, "no MPI_Init", null, finding);
            } else if (state.endedEarly()) {
                Finding finding = Finding.error(
                                "missing_finalize", "Rank " + rank + " ended without calling MPI_Finalize.")
                        .withHint("Every rank must call MPI_Finalize, on every path out of the program.");
                findings.add(rank, "no MPI_Finalize", null, finding);
            }
        }
    }

    /** A receive whose request was freed counts too, unless some later wait could show that its message had come. */
    private static List<Call> neverCompleted(RankHistory rank) {
        int lastWait = rank.waits().isEmpty()
                ? -1
                : rank.waits().get(rank.waits().size() - 1).call().index();
        Stream<Call> freed =
                rank.requests().freedReceives().stream().map(Transfer::call).filter(call -> call.index() > lastWait);
        return Stream.concat(rank.requests().open().stream(), freed).toList();
    }

    /** Only a whole log can show that something never happened. */
    static void findUnfinished(Trace trace, Findings findings) {
        if (!trace.ordered() || trace.capped()) {
            return;
        }
        for (RankHistory rank : trace.ranks()) {
            for (Call call : neverCompleted(rank)) {
                findings.add(
                        call,
                        "request never completed",
                        () -> Finding.error(
                                        "request_not_completed",
                                        "Rank " + call.rank() + " began " + call.name()
                                                + " and never completed its request.")
                                .withHint(
                                        "Pass each request to MPI_Wait (or MPI_Test, until it succeeds) before you reuse its"
                                                + " variable or its buffer."));
            }
        }
        if (findings.isEmpty() && trace.paired()) {
            trace.sends()
                    .filter(send -> send.partner() == null && !send.isCancelling())
                    .forEach(
                            send -> findings.add(
                                    send.call(),
                                    "message never received",
                                    () -> Finding.error(
                                                    "message_not_received",
                                                    "Rank " + send.rank() + " sent " + send.data() + " with tag "
                                                            + send.tag() + " to rank " + send.peer()
                                                            + ", which never received it.")
                                            .withHint(
                                                    "Every send needs a receive with the same tag and communicator. Count both.")));
        }
    }
}
