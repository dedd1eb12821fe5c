package mpigrade.grading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.Case;

/** Some of a task's cases, to be run in a sandbox of their own. {@code positions} are their places in the task. */
record TaskPart(int taskIndex, Task task, List<Integer> positions) {
    /** Deals the cases out, largest first, each to the share that has the fewest ranks so far. */
    static List<TaskPart> of(int taskIndex, Task whole, int most) {
        List<Case> cases = whole.cases();
        List<List<Integer>> hands = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(Math.max(1, Math.min(most, cases.size())))
                .toList();
        Comparator<List<Integer>> byRanks = Comparator.comparingInt(
                hand -> hand.stream().mapToInt(i -> cases.get(i).ranks()).sum());
        IntStream.range(0, cases.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -cases.get(i).ranks()))
                .forEach(i -> Collections.min(hands, byRanks).add(i));
        // Hidden runs stay last, so that none can leave a note for a visible one to print.
        hands.forEach(Collections::sort);
        return hands.stream()
                .map(hand -> new TaskPart(
                        taskIndex, whole.only(hand.stream().map(cases::get).toList()), hand))
                .toList();
    }
}
