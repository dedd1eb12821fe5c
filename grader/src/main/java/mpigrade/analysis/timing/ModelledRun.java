package mpigrade.analysis.timing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.analysis.trace.Access;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Contribution;
import mpigrade.analysis.trace.Operation;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.Wait;
import mpigrade.model.Network;
import org.jspecify.annotations.Nullable;

/** Replays a run's calls with a core for each rank, and a cost for each message. It takes the trace part by part. */
final class ModelledRun {
    /** Whose message comes first is decided among at most this many for each rank. */
    private static final int OFFERS_FOR_EACH_RANK = 4;

    private static final class Rank {
        final Deque<Call> calls = new ArrayDeque<>();

        /** Messages that are on their way to it, each with its arrival. */
        final Map<Transfer, Moment> inbox = new LinkedHashMap<>();

        /** When each of its open sends will be done. */
        final Map<Transfer, Moment> outbox = new HashMap<>();

        Core core;

        @Nullable
        Call entered;

        Rank(Core core) {
            this.core = core;
        }
    }

    private final List<Core> cores = new ArrayList<>();
    private final List<Rank> ranks = new ArrayList<>();
    private final CollectiveTimes collectives;

    ModelledRun(int size, Network network) {
        collectives = new CollectiveTimes(network);
        for (int rank = 0; rank < size; rank++) {
            cores.add(new Core(rank, network));
            ranks.add(new Rank(cores.get(rank)));
        }
    }

    List<Core> cores() {
        return cores;
    }

    /** How many calls it has been given and could not yet replay. */
    long behind() {
        return ranks.stream().mapToLong(rank -> rank.calls.size()).sum();
    }

    void addLastWork(int number, double seconds) {
        Rank rank = ranks.get(number);
        if (rank.entered != null) {
            rank.core.work(seconds, rank.entered);
        }
    }

    /** A rank with a choice of messages goes on only when no other can, and so all that could come first are known. */
    void add(Trace part) {
        for (int rank = 0; rank < ranks.size(); rank++) {
            ranks.get(rank).calls.addAll(part.ranks().get(rank).log().calls());
        }
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Rank rank : ranks) {
                while (step(rank, false)) {
                    moved = true;
                }
            }
            for (int rank = 0; rank < ranks.size() && !moved; rank++) {
                moved = step(ranks.get(rank), true);
            }
        }
    }

    private boolean step(Rank rank, boolean mayChoose) {
        Call call = rank.calls.peek();
        if (call == null) {
            return false;
        }
        if (!call.equals(rank.entered)) {
            enter(rank, call);
            return true;
        }
        Wait wait = call.waited();
        for (Operation need : wait == null ? List.<Operation>of() : wait.needs()) {
            if (!isKnown(rank, need) || (!mayChoose && hasChoice(call, need))) {
                return false;
            }
        }
        for (Operation need : wait == null ? List.<Operation>of() : wait.needs()) {
            complete(rank, call, need);
        }
        rank.calls.remove();
        return true;
    }

    private void enter(Rank rank, Call call) {
        rank.entered = call;
        Core core = rank.core;
        core.work(call.workSeconds(), call);
        Access access = call.access();
        if (access != null) {
            core.waitUntil(core.send(access.data().bytes(), call), call);
        }
        for (Operation operation : call.begun()) {
            if (operation instanceof Contribution part) {
                collectives.arrive(part, core);
            } else if (operation instanceof Transfer send && send.sends()) {
                Moment arrival = core.send(bytes(send), call);
                ranks.get(send.peer()).inbox.put(send, arrival);
                if (!send.isFreed()) {
                    rank.outbox.merge(send, arrival, Moment::later);
                }
            } else if (operation instanceof Transfer receive && receive.role() == Transfer.Role.RECEIVE) {
                Transfer send = receive.partner();
                if (send != null && waitsForReceiver(send) && !send.isFreed()) {
                    ranks.get(send.rank()).outbox.merge(send, core.now(), Moment::later);
                }
            }
        }
    }

    private boolean isKnown(Rank rank, Operation need) {
        if (need instanceof Transfer transfer) {
            Transfer partner = transfer.partner();
            return partner == null
                    || (transfer.sends()
                            ? !waitsForReceiver(transfer) || hasEntered(partner.call())
                            : rank.inbox.containsKey(partner));
        }
        return collectives.end((Contribution) need) != null;
    }

    private void complete(Rank rank, Call call, Operation need) {
        if (need instanceof Contribution part) {
            rank.core.waitUntil(Objects.requireNonNull(collectives.end(part)), call);
            collectives.leave(part);
            return;
        }
        Transfer transfer = (Transfer) need;
        Transfer partner = transfer.partner();
        if (transfer.sends()) {
            rank.core.waitUntil(Objects.requireNonNullElseGet(rank.outbox.remove(transfer), rank.core::now), call);

        } else if (partner != null) {
            if (hasChoice(call, transfer)) {
                takeEarliest(rank, call, transfer, partner);
            }
            Moment arrival = Objects.requireNonNull(rank.inbox.get(partner));
            boolean takes = transfer.role() == Transfer.Role.RECEIVE;
            rank.core.waitUntil(takes ? rank.core.receive(arrival, bytes(partner)) : arrival, call);
            if (takes) {
                rank.inbox.remove(partner);
            }
        }
    }

    private boolean hasEntered(Call call) {
        Call entered = ranks.get(call.rank()).entered;
        return entered != null && entered.index() >= call.index();
    }

    private static boolean waitsForReceiver(Transfer send) {
        Transfer receive = send.partner();
        return send.isSynchronous() && receive != null && !receive.takesAnySource();
    }

    /** Whether the real scheduler decided which message this call got. */
    private static boolean hasChoice(Call call, Operation need) {
        return need instanceof Transfer receive
                && !receive.sends()
                && (receive.takesAnySource()
                        || call.routine().polls()
                        || call.routine().takes("indices"));
    }

    /**
     * On the modelled clock, another sender's message may be first. The log then goes on with the wrong sender, so the
     * two change places: their messages swap arrivals, and if both are workers that wait for their next task, they
     * swap cores. So each task goes to the core that is free first.
     */
    private void takeEarliest(Rank rank, Call call, Transfer receive, Transfer logged) {
        Transfer earliest = logged;
        Moment first = Objects.requireNonNull(rank.inbox.get(logged));
        int left = OFFERS_FOR_EACH_RANK * ranks.size();
        for (Map.Entry<Transfer, Moment> offer : rank.inbox.entrySet()) {
            Transfer other = offer.getKey();
            boolean fits = receive.takesAnySource()
                    ? receive.accepts(other)
                    : other.comm().equals(logged.comm())
                            && other.call().site() == logged.call().site();
            if (fits && offer.getValue().seconds() < first.seconds()) {
                earliest = other;
                first = offer.getValue();
            }
            if (--left == 0) {
                break;
            }
        }
        rank.inbox.put(earliest, rank.inbox.put(logged, first));
        Rank one = ranks.get(logged.rank());
        Rank other = ranks.get(earliest.rank());
        if (awaits(one, call.rank()) && awaits(other, call.rank())) {
            Core core = one.core;
            one.core = other.core;
            other.core = core;
        }
    }

    private static boolean awaits(Rank worker, int master) {
        Call call = worker.calls.peek();
        Wait wait = call == null ? null : call.waited();
        return wait != null
                && wait.needs().stream()
                        .anyMatch(need -> need instanceof Transfer transfer && transfer.peer() == master);
    }

    private static long bytes(Transfer send) {
        return send.data() == null ? 0 : send.data().bytes();
    }
}
