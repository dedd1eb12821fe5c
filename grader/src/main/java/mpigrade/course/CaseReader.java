package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;

/** Reads an exercise's list of runs, and shares its points among them. */
final class CaseReader {
    private record Entry(int ranks, Node node) {}

    private CaseReader() {}

    static List<Case> read(Node root, double points, DataFiles files, GradingFolder grading) {
        List<Entry> entries = entries(root, "ranks");
        if (entries.isEmpty()) {
            throw root.get("ranks").error("List at least one rank count, as in [1, 4].");
        }
        int visible = entries.size();
        entries.addAll(entries(root, HiddenCases.KEY));
        RunReader reader = new RunReader(root, files, grading);
        List<Case> weighted = new ArrayList<>();
        for (Entry entry : entries) {
            weighted.add(reader.read(entry.node(), entry.ranks(), weighted.size(), weighted.size() >= visible, false)
                    .worth(entry.node().find("weight").map(Node::positiveNumber).orElse(1.0)));
        }
        return sharing(points, weighted);
    }

    static List<Integer> visibleRankCounts(Node root) {
        return entries(root, "ranks").stream().map(Entry::ranks).distinct().toList();
    }

    /** The same cases, with their points scaled to add up to {@code points}. */
    static List<Case> sharing(double points, List<Case> weighted) {
        double weights = weighted.stream().mapToDouble(Case::points).sum();
        return weighted.stream()
                .map(run -> run.worth(points * run.points() / weights))
                .toList();
    }

    /** An item with several counts is a run for each. */
    private static List<Entry> entries(Node root, String key) {

        List<Entry> entries = new ArrayList<>();
        for (Node item : root.items(key)) {
            Node node = item instanceof Node.Mapping
                    ? item
                    : new Node.Mapping(item.where(), Map.of(), Map.of("count", item));
            RunReader.allowInputAnd(node, "count", "weight", "name", RunReader.LANGUAGES);
            if (node.get("count").items().isEmpty()) {
                throw node.error("Give this run a rank count.");
            }
            node.items("count").forEach(count -> entries.add(new Entry(count.count(Limits.MOST_RANKS), node)));
        }
        return entries;
    }
}
