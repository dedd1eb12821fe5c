package mpigrade.analysis.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs receives with sends as MPI did: messages with one envelope are taken in order, by receives in order. */
final class MessagePairing {
    private record Envelope(Comm comm, int from, int to, int tag) {}

    private final Map<Envelope, Deque<Transfer>> queues = new HashMap<>();
    private final Map<Integer, List<Deque<Transfer>>> queuesByDestination = new HashMap<>();

    private MessagePairing() {}

    /** False if a wildcard that never reported back could have taken either of two messages. */
    static boolean pair(List<RankHistory> ranks) {
        MessagePairing matching = new MessagePairing();
        ranks.forEach(rank -> rank.transfers().stream()
                .filter(transfer -> transfer.sends() && !transfer.isCancelled())
                .forEach(matching::enqueue));
        boolean certain = true;
        for (RankHistory rank : ranks) {
            certain &= rank.transfers().stream()
                    .filter(transfer -> !transfer.sends() && !transfer.isCancelled())
                    .allMatch(matching::take);
        }
        return certain;
    }

    private void enqueue(Transfer send) {
        queues.computeIfAbsent(new Envelope(send.comm(), send.rank(), send.peer(), send.tag()), envelope -> {
                    Deque<Transfer> queue = new ArrayDeque<>(2);
                    queuesByDestination
                            .computeIfAbsent(send.peer(), rank -> new ArrayList<>())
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
            for (Deque<Transfer> candidate : queuesByDestination.getOrDefault(receive.rank(), List.of())) {
                if (candidate.isEmpty() || !receive.accepts(candidate.element())) {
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
        if (queue != null && !queue.isEmpty()) {
            receive.match(receive.role() == Transfer.Role.PROBE ? queue.element() : queue.remove());
        }
        return true;
    }
}
