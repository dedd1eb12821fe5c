package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mpigrade.model.Location;
import mpigrade.model.result.Diagram;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/**
 * A diagram made ready to draw.
 *
 * @param messages those that nobody received come first
 * @param cycle ranks of which each waits for the next, and the last for the first; empty if there are none
 * @param captions the waits in words, with ranks that wait alike in one sentence, and the ranks that have finished
 * @param waitingLines for each line of the source at which ranks wait, which ranks those are
 */
record Picture(
        List<Diagram.Arrow> messages,
        List<String> collectives,
        List<Diagram.Wait> waits,
        List<Integer> finished,
        List<Integer> cycle,
        List<Caption> captions,
        List<Caption> waitingLines) {

    record Caption(String text, @Nullable Location location) {}

    static Picture of(Diagram diagram) {
        List<Caption> captions = new ArrayList<>();
        if (!diagram.finished().isEmpty()) {
            captions.add(new Caption(finishedRanks(diagram.finished()), null));
        }
        captions.addAll(captions(diagram.waits(), Picture::whatFor));
        return new Picture(
                diagram.messages().stream()
                        .sorted(Comparator.comparing(Diagram.Arrow::received))
                        .toList(),
                diagram.collectives(),
                diagram.waits(),
                diagram.finished(),
                WaitCycle.in(diagram.waits()),
                captions,
                captions(diagram.waits(), wait -> "here"));
    }

    private static String finishedRanks(List<Integer> ranks) {
        return Words.ranks(ranks) + (ranks.size() == 1 ? " has" : " have")
                + " finished, and will send and receive nothing more";
    }

    private static String whatFor(Diagram.Wait wait) {
        return "in " + wait.call() + (wait.waitsFor().isEmpty() ? "" : " for " + Words.ranks(wait.waitsFor()));
    }

    /** Ranks of which the same is said, at the same line, share a caption. */
    private static List<Caption> captions(List<Diagram.Wait> waits, Function<Diagram.Wait, String> describe) {
        Map<Caption, List<Integer>> ranksAlike = new LinkedHashMap<>();
        for (Diagram.Wait wait : waits) {
            ranksAlike
                    .computeIfAbsent(new Caption(describe.apply(wait), wait.location()), unseen -> new ArrayList<>())
                    .add(wait.rank());
        }
        List<Caption> captions = new ArrayList<>();
        ranksAlike.forEach((shared, ranks) -> captions.add(new Caption(
                Words.ranks(ranks) + (ranks.size() == 1 ? " waits " : " wait ") + shared.text(), shared.location())));
        return captions;
    }
}
