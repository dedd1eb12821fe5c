package mpigrade.analysis.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Pairs receives with sends as MPI did: messages with one envelope are taken in order, by receives in order. */
final class MessagePairing {
    private record Envelope(Comm comm, int from, int to, int tag) {
        static Envelope of(Transfer send) {
            return new Envelope(send.comm(), send.rank(), send.peer(), send.tag());
        }

        // The generated pair is slow until the JVM's second compiler has seen it, which grade.sh leaves off.
        @Override
        public boolean equals(Object other) {
            return other instanceof Envelope that
                    && from == that.from
                    && to == that.to
                    && tag == that.tag
                    && comm.equals(that.comm);
        }

        @Override
        public int hashCode() {
            return ((tag * 1021 + from) * 1021 + to) ^ comm.hashCode();
        }
    }

    private final Map<Envelope, Deque<Transfer>> queues = new HashMap<>();

    /** A queue is dropped when it is empty, since a program may give each message a tag of its own. */
    private final Map<Integer, Set<Deque<Transfer>>> queuesByDestination = new HashMap<>();

    /** By rank, in the order in which they were posted. */
    private final Map<RankHistory, List<Transfer>> waitingReceives = new LinkedHashMap<>();

    /**
     * Pairs what has been read. Until the logs are whole, a receive is left for later if they may yet say more of it.
     *
     * @return false if a wildcard that never reported back could have taken either of two messages
     */
    boolean pair(List<RankHistory> ranks, boolean whole) {
        for (RankHistory rank : ranks) {
            List<Transfer> receives = waitingReceives.computeIfAbsent(rank, absent -> new ArrayList<>());
            for (Transfer transfer : rank.takeNewTransfers()) {
                if (!transfer.sends()) {
                    receives.add(transfer);
                } else if (!transfer.isCancelled()) {
                    enqueue(transfer);
                }
            }
        }
        boolean certain = true;
        for (Map.Entry<RankHistory, List<Transfer>> rank : waitingReceives.entrySet()) {
            boolean cancels = rank.getKey().log().hasCalled("Cancel");
            List<Transfer> undecided = new ArrayList<>();
            rank.getValue().removeIf(Transfer::isCancelled);
            for (Transfer receive : rank.getValue()) {
                boolean open = !receive.isCompleted() && (receive.peer() == Call.ANY || cancels);
                if (!whole && (open || competes(receive, undecided))) {
                    undecided.add(receive);
                } else if (!take(receive)) {
                    certain = false;
                    break;
                }
            }
            rank.getValue().removeIf(receive -> receive.partner() != null);
        }
        return certain;
    }

    private static boolean competes(Transfer receive, List<Transfer> earlier) {
        for (Transfer other : earlier) {
            if (other.competesWith(receive)) {
                return true;
            }
        }
        return false;
    }

    private void enqueue(Transfer send) {
        queues.computeIfAbsent(Envelope.of(send), envelope -> {
                    Deque<Transfer> queue = new ArrayDeque<>(2);
                    queuesByDestination
                            .computeIfAbsent(send.peer(), rank -> new LinkedHashSet<>())
                            .add(queue);
                    return queue;
                })
                .add(send);
    }

    private boolean take(Transfer receive) {
        Deque<Transfer> queue = null;
        if (receive.peer() != Call.ANY && receive.tag() != Call.ANY) {
            queue = queues.get(new Envelope(receive.comm(), receive.peer(), receive.rank(), receive.tag()));
        } else {
            for (Deque<Transfer> candidate : queuesByDestination.getOrDefault(receive.rank(), Set.of())) {
                if (!receive.accepts(candidate.element())) {
                    continue;
                }
                if (queue != null
                        && queue.element().rank() != candidate.element().rank()) {
                    return false;
                }
                if (queue == null
                        || candidate.element().call().index()
                                < queue.element().call().index()) {
                    queue = candidate;
                }
            }
        }
        if (queue != null) {
            Transfer send = receive.role() == Transfer.Role.PROBE ? queue.element() : queue.remove();
            receive.match(send);
            if (queue.isEmpty()) {
                queues.remove(Envelope.of(send));
                Objects.requireNonNull(queuesByDestination.get(send.peer())).remove(queue);
            }
        }
        return true;
    }
}
