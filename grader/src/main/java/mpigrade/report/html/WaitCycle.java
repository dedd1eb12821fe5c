package mpigrade.report.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.result.Diagram;

/** Finds one cycle of waits, depth first. A deadlock need not have one: a rank may wait for one that has ended. */
final class WaitCycle {
    private final Map<Integer, List<Integer>> unvisited = new HashMap<>();
    private final List<Integer> path = new ArrayList<>();

    private WaitCycle() {}

    static List<Integer> in(List<Diagram.Wait> waits) {
        WaitCycle search = new WaitCycle();
        List<Integer> waiting = new ArrayList<>();
        for (Diagram.Wait wait : waits) {
            search.unvisited.put(wait.rank(), wait.waitsFor());
            waiting.add(wait.rank());
        }
        return search.through(waiting);
    }

    private List<Integer> through(List<Integer> ranks) {
        for (Integer rank : ranks) {
            if (path.contains(rank)) {
                return List.copyOf(path.subList(path.indexOf(rank), path.size()));
            }
            List<Integer> awaited = unvisited.remove(rank);
            if (awaited != null) {
                path.add(rank);
                List<Integer> cycle = through(awaited);
                if (!cycle.isEmpty()) {
                    return cycle;
                }
                path.remove(path.size() - 1);
            }
        }
        return List.of();
    }
}
