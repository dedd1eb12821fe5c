package mpigrade.analysis.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * What a rank can know of the others' progress on entering a call, through any chain of messages and collectives. It
 * errs towards knowing: every send is taken to wait for its receive, and every collective for all members.
 */
public final class HappensBefore {
    private static final Set<String> NOT_FOLLOWED =
            Set.of("Comm_spawn", "Comm_create_group", "Intercomm_create", "Comm_disconnect");

    private final Trace trace;
    /** For each rank, the index of the last call that it is known to have entered. */
    private final int[] entered;

    private final int[] waitsRead;

    private HappensBefore(Trace trace) {
        this.trace = trace;
        this.entered = new int[trace.ranks().size()];
        this.waitsRead = new int[entered.length];
        // What earlier parts held is forgotten, and so taken to be known; as is everything, where parts are not in
        // order.
        Arrays.setAll(
                entered,
                rank -> trace.stuckEarlier() == null ? trace.ranks().get(rank).firstCall() : Integer.MAX_VALUE);
    }

    public static HappensBefore before(Call call, Trace trace) {
        HappensBefore hearsay = new HappensBefore(trace);
        hearsay.learn(call);
        for (boolean learnt = true; learnt; ) {
            learnt = false;
            for (int rank = 0; rank < hearsay.entered.length; rank++) {
                learnt |= hearsay.readWaits(rank);
            }
        }
        return hearsay;
    }

    /** False if the ranks could also learn of each other through windows, files or calls that are not followed. */
    public static boolean isAllIn(Trace trace) {
        return trace.comms().stream().noneMatch(Comm::isWindowOrFile)
                && trace.ranks().stream()
                        .noneMatch(rank -> rank.requests().hasAwaitedUnknown()
                                || NOT_FOLLOWED.stream().anyMatch(rank.log()::hasCalled));
    }

    public boolean hasBegun(Call call) {
        return call.index() <= entered[call.rank()];
    }

    /** Whether the message is known to be with its receiver, so that the sender's buffer no longer matters. */
    public boolean hasArrived(Transfer send) {
        Transfer receive = send.partner();
        Call last = receive == null ? null : receive.endedIn();
        return last != null && last.index() < entered[last.rank()];
    }

    private boolean readWaits(int rank) {
        List<Wait> waits = trace.ranks().get(rank).waits();
        int before = waitsRead[rank];
        while (waitsRead[rank] < waits.size()
                && waits.get(waitsRead[rank]).call().index() < entered[rank]) {
            waits.get(waitsRead[rank]++).needs().forEach(this::learnFrom);
        }
        return waitsRead[rank] > before;
    }

    private void learnFrom(Operation operation) {
        if (operation instanceof Contribution part) {
            part.gathering().contributions().forEach(other -> learn(other.call()));
        } else if (operation instanceof Transfer transfer && transfer.partner() != null) {
            learn(transfer.partner().call());
        }
    }

    private void learn(Call call) {
        entered[call.rank()] = Math.max(entered[call.rank()], call.index());
    }
}
