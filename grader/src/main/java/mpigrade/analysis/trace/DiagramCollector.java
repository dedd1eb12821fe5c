package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mpigrade.model.result.Diagram;
import mpigrade.util.Words;

/** Gathers, part by part, what the picture of a run shows. */
public final class DiagramCollector {
    private static final int MOST_ARROWS = 1024;
    private static final int MOST_COLLECTIVES = 12;

    /** Of collectives, the picture lists only the kinds that come first. */
    private static final int COLLECTIVES_READ = 2000;

    private static final class Tally {
        final Transfer first;
        final boolean received;
        int count;

        Tally(Transfer first, boolean received) {
            this.first = first;
            this.received = received;
        }
    }

    private final Map<Integer, Tally> arrows = new TreeMap<>();
    private final Set<String> collectives = new LinkedHashSet<>();
    private int collectivesRead;

    public void add(Trace part) {
        part.sends().forEach(send -> {
            boolean received = send.partner() != null || part.capped() || !part.paired();
            int key = (send.rank() * part.ranks().size() + send.peer()) * 2 + (received ? 0 : 1);
            arrows.computeIfAbsent(key, absent -> new Tally(send, received)).count++;
        });
        part.gatherings().limit(COLLECTIVES_READ - collectivesRead).forEach(this::describe);
    }

    /** Members that disagree each made a call of their own, and one that is absent made none. */
    private void describe(CollectiveOperation operation) {
        collectivesRead++;
        Map<String, List<Integer>> callers = new LinkedHashMap<>();
        for (Contribution part : operation.contributions()) {
            callers.computeIfAbsent(part.call().name(), name -> new ArrayList<>())
                    .add(part.call().rank());
        }
        callers.forEach((name, ranks) -> collectives.add(name + " on " + Words.ranks(ranks)));
    }

    public Diagram diagram(Trace last, List<Diagram.Wait> waits) {
        List<Integer> finished = IntStream.range(0, last.ranks().size())
                .filter(rank -> !waits.isEmpty() && last.ranks().get(rank).log().isFinished())
                .filter(rank -> waits.stream().noneMatch(wait -> wait.rank() == rank))
                .boxed()
                .toList();
        return new Diagram(
                arrows.values().stream()
                        .limit(MOST_ARROWS)
                        .map(tally -> arrow(tally, last))
                        .toList(),
                collectives.stream().limit(MOST_COLLECTIVES).toList(),
                waits,
                finished);
    }

    private static Diagram.Arrow arrow(Tally tally, Trace trace) {
        Transfer send = tally.first;
        String held =
                trace.ranks().get(send.rank()).log().samples().sentBy(send).summary();
        String label = send.data() + ", tag " + send.tag() + (held.isEmpty() ? "" : ": " + held);
        return new Diagram.Arrow(send.rank(), send.peer(), tally.count, label, tally.received);
    }
}
