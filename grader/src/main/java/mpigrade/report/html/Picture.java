package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.result.Diagram;
import mpigrade.util.Words;

/**
 * A diagram made ready to draw.
 *
 * @param messages those that nobody received come first
 * @param cycle ranks of which each waits for the next, and the last for the first; empty if there are none
 * @param captions the waits in words, with ranks that wait alike in one sentence
 */
record Picture(
        List<Diagram.Arrow> messages,
        List<String> collectives,
        List<Diagram.Wait> waits,
        List<Integer> cycle,
        List<String> captions) {

    static Picture of(Diagram diagram) {
        return new Picture(
                diagram.messages().stream()
                        .sorted(Comparator.comparing(Diagram.Arrow::received))
                        .toList(),
                diagram.collectives(),
                diagram.waits(),
                WaitCycle.in(diagram.waits()),
                captions(diagram.waits()));
    }

    private static List<String> captions(List<Diagram.Wait> waits) {
        Map<String, List<Integer>> ranksByPlight = new LinkedHashMap<>();
        for (Diagram.Wait wait : waits) {
            String awaited = wait.waitsFor().isEmpty() ? "" : " for " + Words.ranks(wait.waitsFor());
            ranksByPlight
                    .computeIfAbsent(wait.call() + awaited, plight -> new ArrayList<>())
                    .add(wait.rank());
        }
        List<String> captions = new ArrayList<>();
        ranksByPlight.forEach((plight, ranks) ->
                captions.add(Words.ranks(ranks) + (ranks.size() == 1 ? " waits in " : " wait in ") + plight));
        return captions;
    }
}
