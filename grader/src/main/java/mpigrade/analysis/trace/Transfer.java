package mpigrade.analysis.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side of a message: a send, a receive, or a probe. Ranks are world ranks. */
public final class Transfer implements Operation {
    /** A probe waits for a message as a receive does, but leaves it. */
    public enum Role {
        SEND,
        BUFFERED_SEND,
        RECEIVE,
        PROBE
    }

    private final Call call;
    private final Role role;
    private final Comm.View view;
    private final int askedPeer;
    private final int askedTag;
    private Call describedBy;
    private @Nullable Call endedIn;
    private int peer;
    private int tag;
    private @Nullable TypedData data;
    private @Nullable Transfer partner;
    private boolean cancelling;
    private boolean completed;
    private boolean cancelled;
    private boolean freed;

    Transfer(Call call, Role role, Comm.View view, int peerInComm, int tag, @Nullable TypedData data) {
        this.call = call;
        this.describedBy = call;
        this.role = role;
        this.view = view;
        this.askedPeer = peerInComm == Call.ANY ? Call.ANY : view.peers().get(peerInComm);
        this.askedTag = tag;
        this.peer = askedPeer;
        this.tag = tag;
        this.data = data;
    }

    @Override
    public Call call() {
        return call;
    }

    @Override
    public Comm comm() {
        return view.comm();
    }

    public Role role() {
        return role;
    }

    public boolean sends() {
        return role == Role.SEND || role == Role.BUFFERED_SEND;
    }

    public int rank() {
        return call.rank();
    }

    /** {@link Call#ANY} for a wildcard whose message has not come. */
    public int peer() {
        return peer;
    }

    /** {@link Call#ANY} for a wildcard whose message has not come. */
    public int tag() {
        return tag;
    }

    /** The ranks that could have been its peer. */
    public List<Integer> possiblePeers() {
        return takesAnySource() ? view.peers() : List.of(askedPeer);
    }

    public boolean takesAnySource() {
        return askedPeer == Call.ANY;
    }

    /** Whether this receive, as it was asked for, could take that message. */
    public boolean accepts(Transfer send) {
        return send.peer == rank()
                && send.comm().equals(comm())
                && (askedPeer == Call.ANY || askedPeer == send.rank())
                && (askedTag == Call.ANY || askedTag == send.tag);
    }

    /** Null for a probe. */
    public @Nullable TypedData data() {
        return data;
    }

    /** The other side of its message, if that has been posted. */
    public @Nullable Transfer partner() {
        return partner;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public boolean isCancelling() {
        return cancelling;
    }

    boolean isCompleted() {
        return completed;
    }

    /** The call that completed it, or is in the course of doing so; null while it is open, or if its request was freed. */
    public @Nullable Call endedIn() {
        return endedIn;
    }

    void endIn(Call last) {
        endedIn = last;
    }

    void free() {
        freed = true;
    }

    /** Whether the log has no more to say of it, and its rank was done with it before that call. */
    boolean isOverBefore(int index) {
        boolean described =
                cancelled || (partner != null && (role == Role.PROBE || (data != null && partner.data != null)));
        return described && (endedIn == null ? freed && call.index() < index : endedIn.index() < index);
    }

    /** Whether the two could want the same message, as far as is known of each. */
    boolean competesWith(Transfer other) {
        return comm().equals(other.comm())
                && (peer == Call.ANY || other.peer == Call.ANY || peer == other.peer)
                && (tag == Call.ANY || other.tag == Call.ANY || tag == other.tag);
    }

    /** Its request was freed, so no call waits for it. */
    public boolean isFreed() {
        return freed;
    }

    public boolean isSynchronous() {
        return describedBy.routine().name().startsWith("Ssend")
                || describedBy.routine().name().equals("Issend");
    }

    void cancel() {
        cancelling = true;
    }

    /** The call that gave its buffer, count and type: for a persistent request its maker, for a matched probe the receive. */
    public Call describedBy() {
        return describedBy;
    }

    void describeBy(Call maker) {
        describedBy = maker;
    }

    void receiveInto(TypedData room, Call receive) {
        data = room;
        describedBy = receive;
    }

    /** Takes in the status at {@code at}: source, tag, and whether it was cancelled. */
    void complete(long[] statuses, int at) {
        if (at >= statuses.length || completed) {
            return;
        }
        completed = true;
        cancelled = cancelling && statuses[at + 2] != 0;
        if (!sends()
                && !cancelled
                && statuses[at] >= 0
                && statuses[at] < view.peers().size()) {
            peer = view.peers().get((int) statuses[at]);
            tag = (int) statuses[at + 1];
        }
    }

    void match(Transfer send) {
        partner = send;
        if (role == Role.RECEIVE) {
            send.partner = this;
        }
    }
}
