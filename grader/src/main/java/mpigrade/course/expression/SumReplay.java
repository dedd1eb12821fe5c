package mpigrade.course.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mpigrade.model.contents.Contents;

/**
 * Follows a group's deliveries in their order. A number in one counts only if its sender could by then have added it
 * up, from its own value and the numbers that had counted for it. So a constant, or a total from a formula, tells the
 * receiver nothing.
 */
final class SumReplay {
    private record Member(int rank, KnownNumbers known, Deque<Delivery> toSend, Deque<Delivery> toReceive) {}

    private final int total;
    private final Map<Delivery, Set<Integer>> allowed;
    private final Map<Integer, Member> members = new LinkedHashMap<>();
    private final IdentityHashMap<Delivery, List<Integer>> counted = new IdentityHashMap<>();
    private final Set<List<Object>> unreadableSent = new HashSet<>();

    /** @param allowed for some of the deliveries, the only numbers that may count in them */
    SumReplay(
            List<Integer> ranks, List<Integer> values, List<Delivery> deliveries, Map<Delivery, Set<Integer>> allowed) {
        this.allowed = allowed;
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
        deliverAll();
    }

    List<Integer> learners() {
        return members.values().stream()
                .filter(member -> member.known.canMake(total) || member.known.hasTwoThatDifferBy(total))
                .map(Member::rank)
                .toList();
    }

    List<Integer> countedIn(Delivery delivery) {
        return counted.getOrDefault(delivery, List.of());
    }

    private Member member(int rank) {
        return Objects.requireNonNull(members.get(rank));
    }

    private void deliverAll() {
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
            } else if (incoming != null && counted.containsKey(incoming)) {
                countedIn(member.toReceive.remove()).forEach(number -> member.known.add(incoming.from(), number));
            } else {
                return sent;
            }
        }
    }

    private void sendNext(Member sender) {
        Delivery delivery = sender.toSend.remove();
        Contents contents = delivery.contents();
        List<Integer> numbers = new ArrayList<>();
        contents.possibleNumbers().forEach((signed, times) -> {
            float number = Math.abs(signed);
            if (number > 0 && number == Math.rint(number) && sender.known.canMake((int) number)) {
                numbers.addAll(Collections.nCopies(times, (int) number));
            }
        });
        // What cannot be read as numbers may hold all that its sender knows, but the same bytes again hold nothing new.
        boolean unreadable = contents.isEncoded()
                || (contents.isWhole() && contents.numbers().isEmpty() && !contents.equals(Contents.EMPTY));
        if (unreadable && unreadableSent.add(List.of(delivery.from(), delivery.to(), contents))) {
            numbers.addAll(sender.known.numbers());
        }
        if (allowed.containsKey(delivery)) {
            numbers.retainAll(allowed.get(delivery));
        }
        counted.put(delivery, numbers);
    }
}
