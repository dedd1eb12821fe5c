package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves deadlocks. It moves each rank through its waits as far as the others allow, under the strictest rules that
 * MPI permits: a standard send waits for its receive, and a collective for all members. A rank that is in no known
 * wait may yet do anything, and so may free whoever waits for it.
 */
public final class Replay {
    private final Trace trace;
    private final int[] position;
    private final boolean[] free;
    private final Map<CollectiveOperation, Integer> arrived = new HashMap<>();

    private boolean allRead;

    /** Sends and collectives wait for nobody, so that a long trace can be read on past a reliance on buffering. */
    private boolean buffers;

    private Replay(Trace trace) {
        this.allRead = trace.ranks().stream().allMatch(rank -> rank.log().isAllRead()) || trace.capped();
        this.trace = trace;
        this.position = new int[trace.ranks().size()];
        this.free = new boolean[position.length];
    }

    /** A rank that can never go on; {@code unmet} is what it lacks, and {@code waitsFor} who would have to act. */
    public record Stuck(Call call, List<Operation> unmet, List<Integer> waitsFor) {}

    /** The ranks that are deadlocked now. */
    public static NavigableMap<Integer, Stuck> now(Trace trace) {
        Replay replay = new Replay(trace);
        for (int rank = 0; rank < replay.position.length; rank++) {
            List<Wait> waits = trace.ranks().get(rank).waits();
            boolean waiting = !waits.isEmpty()
                    && !waits.get(waits.size() - 1).call().returned()
                    && !trace.ranks().get(rank).log().state().hasOtherThreads();
            replay.position[rank] = waits.size() - (waiting ? 1 : 0);
        }
        return replay.stuck();
    }

    /** The ranks that would have been deadlocked, had MPI buffered nothing. */
    public static NavigableMap<Integer, Stuck> withoutBuffering(Trace trace) {
        if (trace.stuckEarlier() != null) {
            return trace.stuckEarlier();
        }
        Replay replay = new Replay(trace);
        NavigableMap<Integer, Stuck> stuck = replay.stuck();
        return stuck.isEmpty() || replay.couldGoAnotherWay() ? new TreeMap<>() : stuck;
    }

    /** For each rank, the index of the first call that it cannot get past with what has been read so far. */
    static int[] firstUnpassedCalls(Trace trace) {
        Replay replay = new Replay(trace);
        replay.allRead = false;
        replay.buffers = trace.stuckEarlier() != null;
        replay.advance();
        return IntStream.range(0, replay.position.length)
                .map(rank -> {
                    Wait wait = replay.current(rank);
                    return wait == null ? Integer.MAX_VALUE : wait.call().index();
                })
                .toArray();
    }

    private NavigableMap<Integer, Stuck> stuck() {
        NavigableMap<Integer, Stuck> stuck = new TreeMap<>();
        if (!trace.paired()) {
            return stuck;
        }
        advance();
        release();
        for (int rank = 0; rank < position.length; rank++) {
            Wait wait = current(rank);
            if (wait != null && !free[rank]) {
                List<Operation> unmet = (wait.choices().isEmpty() ? wait.needs() : wait.choices())
                        .stream().filter(need -> !canBeMet(need)).toList();
                List<Integer> blockers = unmet.stream()
                        .flatMap(this::blockers)
                        .filter(other -> !free[other])
                        .distinct()
                        .sorted()
                        .toList();
                stuck.put(rank, new Stuck(wait.call(), unmet, blockers));
            }
        }
        return stuck;
    }

    private void advance() {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (int rank = 0; rank < position.length; rank++) {
                for (Wait wait = current(rank); wait != null && isOver(wait); wait = current(rank)) {
                    position[rank]++;
                    moved = true;
                }
            }
        }
    }

    private void release() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int rank = 0; rank < position.length; rank++) {
                Wait wait = current(rank);
                if (!free[rank]
                        && (wait == null ? !trace.ranks().get(rank).log().isFinished() : canEnd(wait))) {
                    free[rank] = true;
                    changed = true;
                }
            }
        }
    }

    private @Nullable Wait current(int rank) {
        List<Wait> waits = trace.ranks().get(rank).waits();
        return position[rank] < waits.size() ? waits.get(position[rank]) : null;
    }

    private boolean isPosted(@Nullable Operation operation) {
        if (operation == null) {
            return false;
        }
        Wait wait = current(operation.call().rank());
        return wait == null || operation.call().index() <= wait.call().index();
    }

    /** A wait that has returned is held to what it really completed, since the rest of the log depends on that. */
    private boolean isOver(Wait wait) {
        if (!wait.call().returned()) {
            // The last part must have the call that the rank is in.
            return allRead
                    && (wait.choices().isEmpty()
                            ? wait.needs().stream().allMatch(this::isMet)
                            : wait.choices().stream().anyMatch(this::isMet));
        }
        for (Operation need : wait.needs()) {
            if (!isMet(need)) {
                return false;
            }
        }
        return true;
    }

    private boolean canEnd(Wait wait) {
        if (wait.mayEndAlone()) {
            return true;
        }
        return wait.choices().isEmpty()
                ? wait.needs().stream().allMatch(this::canBeMet)
                : wait.choices().stream().anyMatch(this::canBeMet);
    }

    private boolean isMet(Operation operation) {
        if (operation instanceof Transfer transfer) {
            // A receive that completed without a send in the log has had its message all the same.
            boolean unexplained = allRead && !transfer.sends() && transfer.isCompleted() && transfer.partner() == null;
            return (buffers && transfer.sends())
                    || transfer.role() == Transfer.Role.BUFFERED_SEND
                    || transfer.isCancelling()
                    || unexplained
                    || isPosted(transfer.partner());
        }
        CollectiveOperation gathering = ((Contribution) operation).gathering();
        List<Integer> members = gathering.comm().members();
        int count = arrived.getOrDefault(gathering, 0);
        while (count < members.size() && isPosted(gathering.of(members.get(count)))) {
            count++;
        }
        arrived.put(gathering, count);
        return buffers || count == members.size();
    }

    private boolean canBeMet(Operation operation) {
        return isMet(operation)
                || (operation instanceof Transfer
                        ? blockers(operation).anyMatch(rank -> free[rank])
                        : blockers(operation).allMatch(rank -> free[rank]));
    }

    private Stream<Integer> blockers(Operation operation) {
        if (operation instanceof Transfer transfer) {
            List<Integer> peers = transfer.possiblePeers();
            return peers.stream().filter(peer -> peer != transfer.rank() || peers.size() == 1);
        }
        CollectiveOperation gathering = ((Contribution) operation).gathering();
        return gathering.comm().members().stream().filter(member -> !isPosted(gathering.of(member)));
    }

    /**
     * Without buffering, a wildcard might have taken another message, and the log cannot show what then follows. Until
     * the logs are read to the end, any receive may still lack its message.
     */
    private boolean couldGoAnotherWay() {
        List<Transfer> wildcards = new ArrayList<>();
        trace.ranks()
                .forEach(rank -> rank.transfers().stream()
                        .filter(receive -> (receive.takesAnySource() || (!allRead && !receive.sends()))
                                && isPosted(receive)
                                && !isPosted(receive.partner()))
                        .forEach(wildcards::add));
        return trace.sends()
                .filter(this::isPosted)
                .anyMatch(send ->
                        wildcards.stream().anyMatch(receive -> receive.accepts(send) && !isTakenBefore(send, receive)));
    }

    private static boolean isTakenBefore(Transfer send, Transfer receive) {
        Transfer taker = send.partner();
        return taker != null && taker.call().index() < receive.call().index();
    }
}
