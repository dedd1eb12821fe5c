package mpigrade.course.expression;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which ranks could have learnt the sum of a group's values from what reached them.
 *
 * <p>A loop counter sooner or later equals what some rank knows, and would from there on pass for real data. So where
 * all ranks send the same bytes in the same step, a number in them counts only if every one of the ranks could know it.
 */
final class SharedSum {
    /** Up to twice this, a float holds every whole number. */
    static final int LARGEST = 1 << 23;

    private SharedSum() {}

    /** Each rank starts with the value at its place. */
    static List<Integer> learners(List<Integer> ranks, List<Integer> values, List<Delivery> deliveries) {
        List<List<Delivery>> alike = stepsSentAlike(ranks.size(), deliveries);
        IdentityHashMap<Delivery, Set<Integer>> allowed = new IdentityHashMap<>();
        while (true) {
            SumReplay replay = new SumReplay(ranks, values, deliveries, allowed);
            boolean settled = true;
            for (List<Delivery> step : alike) {
                Set<Integer> common = new HashSet<>(replay.countedIn(step.get(0)));
                step.forEach(delivery -> common.retainAll(replay.countedIn(delivery)));
                settled &= step.stream().allMatch(delivery -> common.containsAll(replay.countedIn(delivery)));
                step.forEach(delivery -> allowed.put(delivery, common));
            }
            if (settled) {
                return replay.learners();
            }
        }
    }

    /** A step is each rank's first delivery, or each rank's second, and so on. */
    private static List<List<Delivery>> stepsSentAlike(int size, List<Delivery> deliveries) {
        Collection<List<Delivery>> bySender = deliveries.stream()
                .filter(delivery -> delivery.contents().isRecorded())
                .sorted(Comparator.comparingLong(Delivery::sentAt))
                .collect(groupingBy(Delivery::from))
                .values();
        int steps = bySender.size() < size
                ? 0
                : bySender.stream().mapToInt(List::size).min().orElse(0);
        return IntStream.range(0, steps)
                .mapToObj(step -> bySender.stream().map(sent -> sent.get(step)).toList())
                .filter(step -> step.stream()
                        .allMatch(each -> each.contents().equals(step.get(0).contents())))
                .toList();
    }
}
