package mpigrade.analysis.diagnosis;

import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;

/** Messages that do not fit the receive that took them. */
final class MessageFaults {
    static final String TRUNCATION_HINT = "The receive's count and type must have room for all that is sent.";

    static final String PICKLE_HINT = "In Python, pair send with recv, which pickle, and Send with Recv, which do not.";

    private MessageFaults() {}

    static void find(Trace trace, Findings findings) {
        if (trace.paired()) {
            trace.sends().forEach(send -> check(send, findings));
        }
    }

    private static void check(Transfer send, Findings findings) {
        Transfer receive = send.partner();
        TypedData sent = send.data();
        TypedData room = receive == null ? null : receive.data();
        if (receive == null || sent == null || room == null || !sent.isKnown() || !room.isKnown()) {
            return;
        }
        if (!sent.agreesWith(room)) {
            findings.add(
                    receive.describedBy(),
                    "types do not match",
                    () -> Finding.error(
                                    "type_mismatch",
                                    "Rank " + receive.rank() + " receives as " + room + " in "
                                            + receive.describedBy().name() + " what " + origin(send, findings) + ".")
                            .withHint("MPI converts nothing: the receive must name the type that was sent."));
        } else if (sent.bytes() > room.bytes()) {
            findings.add(
                    receive.describedBy(),
                    "message too long",
                    () -> Finding.error(
                                    "truncation",
                                    "Rank " + receive.rank() + " has room for only " + room + " in "
                                            + receive.describedBy().name() + ", for what " + origin(send, findings)
                                            + ".")
                            .withHint(TRUNCATION_HINT
                                    + (sent.type().summary().name().equals("MPI_BYTE") ? " " + PICKLE_HINT : "")));
        }
    }

    private static String origin(Transfer send, Findings findings) {
        return "rank " + send.rank() + " sent as " + send.data() + findings.where(send.call());
    }
}
