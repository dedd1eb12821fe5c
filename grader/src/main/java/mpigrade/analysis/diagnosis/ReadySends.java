package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Set;
import mpigrade.analysis.trace.HappensBefore;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.model.Finding;

/** Ready sends that nothing keeps from starting before their receive. Open MPI lets them pass. */
final class ReadySends {
    private static final Set<String> NAMES = Set.of("MPI_Rsend", "MPI_Irsend", "MPI_Rsend_init");

    private ReadySends() {}

    static void find(Trace trace, Findings findings) {
        if (!trace.paired() || trace.capped()) {
            return;
        }
        List<Transfer> early = trace.sends()
                .filter(send -> NAMES.contains(send.describedBy().name()))
                .limit(BufferFaults.MOST_SUSPECTS)
                .filter(send -> mayBeEarly(send, trace))
                .toList();
        if (!early.isEmpty() && HappensBefore.isAllIn(trace)) {
            early.forEach(
                    send -> findings.add(
                            send.call(),
                            "ready send too early",
                            () -> Finding.error(
                                            "ready_send_too_early",
                                            "Rank " + send.rank() + " sends with "
                                                    + send.describedBy().name() + ", but nothing makes sure that rank "
                                                    + send.peer() + " has begun its receive by then.")
                                    .withHint(
                                            "A ready send needs its receive to be waiting already. Use MPI_Send, or begin the receive with MPI_Irecv before a barrier.")));
        }
    }

    /** A wildcard may take a message that another of its kind was waiting for. */
    private static boolean mayBeEarly(Transfer send, Trace trace) {
        Transfer receive = send.partner();
        return receive != null
                && receive.possiblePeers().size() == 1
                && !HappensBefore.before(send.call(), trace).hasBegun(receive.call());
    }
}
