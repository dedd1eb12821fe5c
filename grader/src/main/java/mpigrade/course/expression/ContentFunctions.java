package mpigrade.course.expression;

import static mpigrade.course.expression.Facts.COLLECTIVE;
import static mpigrade.course.expression.Facts.MESSAGE;
import static mpigrade.course.expression.Facts.PAYLOAD;
import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.listOf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Message;
import mpigrade.model.run.Activity.Payload;

/** Functions of what messages and collectives carried. What cannot be decoded gets the benefit of the doubt. */
final class ContentFunctions {
    static final List<Builtin> ALL = List.of(
            Builtin.of("carries", PAYLOAD, NUMBERS)
                    .gives(BOOLEAN, given -> carries(List.of((Payload) given.get(0)), given.list(1, Number.class))),
            Builtin.of("carries", listOf(PAYLOAD), NUMBERS)
                    .gives(BOOLEAN, given -> carries(given.list(0, Payload.class), given.list(1, Number.class))),
            Builtin.of("countCarried", listOf(PAYLOAD), NUMBERS).gives(NUMBER, given ->
                    (double) countCarried(given.list(0, Payload.class), given.list(1, Number.class))),
            Builtin.of("learnSum", NUMBERS, NUMBERS, listOf(MESSAGE), listOf(COLLECTIVE))
                    .gives(
                            NUMBERS,
                            given -> Values.numbers(learnSum(
                                    given.integers(0),
                                    given.integers(1),
                                    given.list(2, Message.class),
                                    given.list(3, Collective.class)))));

    /** Encoded data with this many different bytes could stand for anything. */
    private static final int ENOUGH_VARIETY = 8;

    private ContentFunctions() {}

    private static boolean carries(List<Payload> payloads, List<Number> numbers) {
        List<Float> wanted = numbers.stream().map(Number::floatValue).toList();
        Map<Float, Integer> missing = new HashMap<>();
        wanted.forEach(number -> missing.merge(number, 1, Integer::sum));
        int variety = Math.min(missing.size(), ENOUGH_VARIETY);
        List<Contents> all = payloads.stream().map(Payload::contents).toList();
        for (Contents contents : all) {
            missing.replaceAll(
                    (number, count) -> count - contents.possibleNumbers().getOrDefault(number, 0));
            missing.values().removeIf(count -> count <= 0);
            if (missing.isEmpty() || contents.encodedVariety() >= variety || isCutFrom(contents, wanted)) {
                return true;
            }
        }
        if (!all.stream().allMatch(Contents::isWhole)) {
            throw new NotRecorded();
        }
        return missing.isEmpty();
    }

    /** Whether it is a long transfer whose recorded start is the start of these numbers. The last may be cut in two. */
    private static boolean isCutFrom(Contents contents, List<Float> wanted) {
        List<Float> start = contents.numbers().stream()
                .map(number -> number.floatValue() + 0f)
                .toList();
        int sure = start.size() - 1;
        return !contents.isWhole()
                && sure > 0
                && sure < wanted.size()
                && start.subList(0, sure).equals(wanted.subList(0, sure));
    }

    private static int countCarried(List<Payload> payloads, List<Number> numbers) {
        Set<Float> missing = new HashSet<>();
        numbers.forEach(number -> missing.add(number.floatValue()));
        int different = missing.size();
        payloads.forEach(
                payload -> payload.contents().possibleNumbers().keySet().forEach(missing::remove));
        return different - missing.size();
    }

    private static List<Integer> learnSum(
            List<Integer> ranks, List<Integer> values, List<Message> messages, List<Collective> collectives) {
        Set<Integer> group = Set.copyOf(ranks);
        if (group.size() != ranks.size() || values.size() != ranks.size()) {
            throw new UndefinedValue("learnSum takes different ranks, and one value for each");
        }
        if (values.stream().anyMatch(value -> value < 0)
                || values.stream().mapToLong(value -> value).sum() > SharedSum.LARGEST) {
            throw new UndefinedValue("learnSum takes values from 0 up, whose sum is at most " + SharedSum.LARGEST);
        }
        List<Delivery> deliveries = Delivery.among(group, messages, collectives);
        List<Integer> learners = SharedSum.learners(ranks, values, deliveries);
        if (learners.size() < ranks.size()
                && !deliveries.stream().allMatch(each -> each.contents().isWhole())) {
            throw new NotRecorded();
        }
        return learners;
    }
}
