package mpigrade.course.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mpigrade.model.contents.Contents;

/**
 * Which ranks could have learnt the sum of a group's values from what reached them. It follows the deliveries in their
 * order. A number in one counts only if its sender could by then have added it up, from its own value and the numbers
 * that had counted for it; so a constant, a loop counter or a total from a formula tells the receiver nothing.
 */
final class SharedSum {
    /** Up to twice this, a float holds every whole number. */
    static final int LARGEST = 1 << 23;

    private record Member(int rank, KnownNumbers known, Deque<Delivery> toSend, Deque<Delivery> toReceive) {}

    private final int total;
    private final Map<Integer, Member> members = new LinkedHashMap<>();
    private final Map<Delivery, List<Integer>> underWay = new IdentityHashMap<>();
    private final Set<Contents> constants = new HashSet<>();
    private final Set<List<Object>> alreadySent = new HashSet<>();

    /** Each rank starts with the value at its place. */
    SharedSum(List<Integer> ranks, List<Integer> values, List<Delivery> deliveries) {
        total = values.stream().mapToInt(Integer::intValue).sum();
        int repeats = values.stream()
                .mapToInt(value -> value == 0 ? 1 : Collections.frequency(values, value))
                .max()
                .orElse(1);
        for (int i = 0; i < ranks.size(); i++) {
            Member member = new Member(
                    ranks.get(i), new KnownNumbers(2 * total, repeats), new ArrayDeque<>(), new ArrayDeque<>());
            member.known.add(member.rank, values.get(i));
            members.put(member.rank, member);
        }
        deliveries.stream()
                .sorted(Comparator.comparingLong(Delivery::sentAt))
                .forEach(each -> member(each.from()).toSend.add(each));
        deliveries.stream()
                .sorted(Comparator.comparingLong(Delivery::receivedAt))
                .forEach(each -> member(each.to()).toReceive.add(each));
        findConstants();
    }

    private Member member(int rank) {
        return Objects.requireNonNull(members.get(rank));
    }

    /** What two ranks send alike before they have heard anything cannot come from their values. */
    private void findConstants() {
        Map<Contents, Integer> firstSender = new HashMap<>();
        for (Member member : members.values()) {
            long firstHeard = member.toReceive.isEmpty()
                    ? Long.MAX_VALUE
                    : member.toReceive.peek().receivedAt();
            for (Delivery delivery : member.toSend) {
                Contents contents = delivery.contents();
                if (delivery.sentAt() <= firstHeard
                        && firstSender.computeIfAbsent(contents, first -> member.rank) != member.rank
                        // A greeting of 1 must not spoil the 1 that is passed on later.
                        && (contents.isEncoded() || candidates(contents).size() > 2)) {
                    constants.add(contents);
                }
            }
        }
    }

    List<Integer> ranksThatLearnIt() {
        while (members.values().stream().anyMatch(member -> !member.toSend.isEmpty())) {
            int sent = members.values().stream().mapToInt(this::advance).sum();
            if (sent == 0) {
                // A non-blocking collective counts as received when it is called, which can make ranks wait in a cycle.
                members.values().stream()
                        .filter(member -> !member.toSend.isEmpty())
                        .findFirst()
                        .ifPresent(this::sendNext);
            }
        }
        members.values().forEach(this::advance);
        return members.values().stream()
                .filter(member -> member.known.canMake(total) || member.known.hasTwoThatDifferBy(total))
                .map(Member::rank)
                .toList();
    }

    /** Goes on until the rank needs a delivery that has not been sent. Returns how many it sent. */
    private int advance(Member member) {
        int sent = 0;
        while (true) {
            Delivery incoming = member.toReceive.peek();
            Delivery outgoing = member.toSend.peek();
            if (outgoing != null && (incoming == null || outgoing.sentAt() <= incoming.receivedAt())) {
                sendNext(member);
                sent++;
            } else if (incoming != null && underWay.containsKey(incoming)) {
                underWay.remove(member.toReceive.remove()).forEach(number -> member.known.add(incoming.from(), number));
            } else {
                return sent;
            }
        }
    }

    private void sendNext(Member sender) {
        Delivery delivery = sender.toSend.remove();
        Contents contents = delivery.contents();
        List<Integer> counted = new ArrayList<>();
        if (!constants.contains(contents)) {
            if (!contents.isEncoded()) {
                for (int number : candidates(contents)) {
                    int times = sender.known.canMake(number)
                            ? contents.possibleNumbers().getOrDefault((float) number, 0)
                            : 0;
                    counted.addAll(Collections.nCopies(times, number));
                }
            } else if (alreadySent.add(List.of(delivery.from(), delivery.to(), contents))) {
                // What cannot be read may hold all that its sender knows, but the same bytes again hold nothing new.
                counted.addAll(sender.known.numbers());
            }
        }
        underWay.put(delivery, counted);
    }

    /** The numbers in it that could be part of the sum. */
    private List<Integer> candidates(Contents contents) {
        return contents.possibleNumbers().keySet().stream()
                .filter(number -> number > 0 && number <= 2 * total && number == Math.rint(number))
                .map(Float::intValue)
                .toList();
    }
}
