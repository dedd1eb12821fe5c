package mpigrade.analysis.diagnosis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.HappensBefore;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.RequestTable;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;
import org.jspecify.annotations.Nullable;

/** Buffers that were used while MPI still had them. Where a reply proves that MPI was done, nothing is said. */
final class BufferFaults {
    /** Clearing a suspect takes a pass over the trace, and a loop repeats the same few. */
    static final int MOST_SUSPECTS = 20;

    private static final int MOST_OPEN = 64;

    /** The bytes that a message was read from or written to. */
    private record Use(Transfer transfer, Call last, long start, long end) {
        boolean clashesWith(Use other) {
            return start < other.end && other.start < end && !(transfer.sends() && other.transfer.sends());
        }
    }

    private record Overlap(Use earlier, Use later) {
        /** As programs do with messages whose contents do not matter. */
        boolean isSharedInbox() {
            return !earlier.transfer().sends() && !later.transfer().sends() && earlier.start() == later.start();
        }
    }

    private BufferFaults() {}

    /** Returns what is only worth a note: the receives that began while another into the same place was open. */
    static List<Call> find(Trace trace, Findings findings) {
        List<Call> sharedInboxes = new ArrayList<>();
        if (!trace.paired() || trace.capped()) {
            return sharedInboxes;
        }

        for (RankHistory rank : trace.ranks()) {
            rank.requests().changes().stream()
                    .limit(MOST_SUSPECTS)
                    .filter(change -> !(change.operation() instanceof Transfer send
                            && HappensBefore.before(change.noticedIn(), trace).hasArrived(send)))
                    .forEach(change -> findings.add(
                            change.operation().call(), "send buffer changed", () -> changed(change, findings)));
            List<Overlap> overlaps = overlaps(rank);
            overlaps.stream()
                    .filter(Overlap::isSharedInbox)
                    .forEach(overlap ->
                            sharedInboxes.add(overlap.later().transfer().call()));
            overlaps.stream()
                    .filter(overlap -> !overlap.isSharedInbox())
                    .limit(MOST_SUSPECTS)
                    .filter(overlap -> !isReply(overlap.earlier(), overlap.later(), trace)
                            && !isReply(overlap.later(), overlap.earlier(), trace))
                    .forEach(overlap -> findings.add(
                            overlap.later().transfer().call(),
                            "buffers overlap",
                            () -> overlapping(overlap, findings)));
        }
        return sharedInboxes;
    }

    private static List<Overlap> overlaps(RankHistory rank) {
        List<Overlap> overlaps = new ArrayList<>();
        Deque<Use> open = new ArrayDeque<>();
        for (Transfer transfer : rank.transfers()) {
            Use use = use(transfer);
            if (use == null) {
                continue;
            }
            Use clash = null;
            for (int left = open.size(); left > 0; left--) {
                Use other = open.remove();
                if (other.last().index() >= transfer.call().index()) {
                    open.add(other);
                    clash = clash == null && other.clashesWith(use) ? other : clash;
                }
            }
            if (clash != null) {
                overlaps.add(new Overlap(clash, use));
            }
            open.add(use);
            if (open.size() > MOST_OPEN) {
                open.remove();
            }
        }
        return overlaps;
    }

    /** Null unless it is certain: a derived type may have gaps, and a receive fills only as much as was sent. */
    private static @Nullable Use use(Transfer transfer) {
        Call call = transfer.describedBy();
        Call last = transfer.endedIn();
        TypedData data = transfer.data();
        TypedData sent = transfer.sends()
                ? data
                : transfer.partner() == null ? null : transfer.partner().data();
        long start = call.value(!transfer.sends() && call.has("recvbuffer") ? "recvbuffer" : "buffer");
        if (last == null
                || data == null
                || sent == null
                || start == 0
                || sent.bytes() == 0
                || call.has("message")
                || !data.isKnown()
                || data.type().madeBy() != null) {
            return null;
        }
        return new Use(transfer, last, start, start + sent.bytes());
    }

    private static boolean isReply(Use question, Use answer, Trace trace) {
        Transfer answering = answer.transfer().partner();
        return question.transfer().sends()
                && answering != null
                && HappensBefore.before(answering.call(), trace).hasArrived(question.transfer());
    }

    private static Finding changed(RequestTable.Change change, Findings findings) {
        Call call = change.operation().call();
        return Finding.error(
                        "buffer_in_use",
                        "Rank " + call.rank() + " changed the data that it was sending with " + call.name()
                                + ", before " + change.noticedIn().name() + findings.where(change.noticedIn()) + ".")
                .withHint("MPI may read the buffer at any time until the wait returns. Wait first, then change it.");
    }

    private static Finding overlapping(Overlap overlap, Findings findings) {
        Transfer earlier = overlap.earlier().transfer();
        Transfer later = overlap.later().transfer();
        return Finding.error(
                        "buffer_in_use",
                        "Rank " + later.rank() + (later.sends() ? " sends from" : " receives into") + " memory that "
                                + earlier.call().name() + findings.where(earlier.call()) + " is still "
                                + (earlier.sends() ? "sending from." : "receiving into."))
                .withHint(
                        "Give each receive a buffer of its own until it is complete. To swap one buffer's contents, use MPI_Sendrecv_replace.");
    }
}
