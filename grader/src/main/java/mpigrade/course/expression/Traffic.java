package mpigrade.course.expression;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import mpigrade.model.Limits;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Message;

/**
 * Whether a group of ranks exchanged enough for each to have learnt something from all the others. Contents are not
 * recorded, so this counts transfers. More of them never hurt; those with no data do not count.
 */
final class Traffic {
    private final int size;
    private final Map<Integer, Integer> places = new HashMap<>();
    private final List<Collective> collectives;

    /** By the places in the group of sender and receiver. */
    private final int[][] transfers;

    Traffic(List<Integer> group, List<Message> messages, List<Collective> collectives) {
        group.forEach(rank -> places.putIfAbsent(rank, places.size()));
        this.size = places.size();
        if (size > Limits.MOST_RANKS) {
            throw new UndefinedValue("no run has " + size + " ranks");
        }
        this.transfers = new int[size][size];
        this.collectives = collectives.stream().filter(Collective::carriesData).toList();
        for (Message message : messages) {
            if (message.sent().count() * message.sent().type().bytes() > 0) {
                add(message.from(), message.to());
            }
        }
    }

    private void add(int sender, int receiver) {
        Integer from = places.get(sender);
        Integer to = places.get(receiver);
        if (from != null && to != null && sender != receiver) {
            transfers[from][to]++;
        }
    }

    /** Between neighbours only: each rank receives n-1 times, or one running total makes two laps. */
    boolean goesAround() {
        long neighbourSteps = collectives.stream()
                .filter(Traffic::isBetweenNeighbours)
                .filter(collective -> new HashSet<>(collective.comm().members()).containsAll(places.keySet()))
                .count();
        int[] fromLeft = receivedFrom(-1);
        // In a ring of two, the left neighbour is the right one.
        int[] fromRight = size > 2 ? receivedFrom(1) : new int[size];
        return IntStream.range(0, size).allMatch(at -> fromLeft[at] + fromRight[at] + 2 * neighbourSteps >= size - 1)
                || makesTwoLaps(fromLeft)
                || makesTwoLaps(fromRight);
    }

    private int[] receivedFrom(int side) {
        return IntStream.range(0, size)
                .map(at -> transfers[Math.floorMod(at + side, size)][at])
                .toArray();
    }

    private boolean makesTwoLaps(int[] received) {
        return Arrays.stream(received).allMatch(count -> count > 0)
                && Arrays.stream(received).sum() >= fewestTransfers();
    }

    /** It takes n-1 transfers for the first rank to have heard from all, and n-1 more to tell the rest. */
    private int fewestTransfers() {
        return 2 * (size - 1);
    }

    /** In any pattern, with the help of collectives of exactly this group. */
    boolean pools() {
        collectives.stream()
                .filter(collective -> !isBetweenNeighbours(collective))
                .filter(collective -> Set.copyOf(collective.comm().members()).equals(places.keySet()))
                .forEach(this::addTransfers);
        return size <= 1
                || (Arrays.stream(transfers).flatMapToInt(Arrays::stream).sum() >= fewestTransfers()
                        && reachesAll((from, to) -> transfers[from][to])
                        && reachesAll((from, to) -> transfers[to][from]));
    }

    private void addTransfers(Collective collective) {
        List<Integer> members = collective.comm().members();
        String name = collective.name();
        boolean prefix = name.equals("Scan") || name.equals("Exscan");
        boolean fromRoot = name.equals("Bcast") || name.startsWith("Scatter");
        Integer root = collective.root();
        // A collective with no root does as much as gathering to one member and spreading from it.
        int hub = root != null ? root : members.get(members.size() - 1);
        for (int member : members) {
            if (!fromRoot) {
                add(member, hub);
            }
            if (fromRoot || (root == null && !prefix)) {
                add(hub, member);
            }
        }
    }

    private boolean reachesAll(IntBinaryOperator links) {
        Set<Integer> reached = new HashSet<>(List.of(0));
        Deque<Integer> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            int from = open.pop();
            for (int to = 0; to < size; to++) {
                if (links.applyAsInt(from, to) > 0 && reached.add(to)) {
                    open.push(to);
                }
            }
        }
        return reached.size() == size;
    }

    static boolean isBetweenNeighbours(Collective collective) {
        return collective.name().startsWith("Neighbor_");
    }
}
