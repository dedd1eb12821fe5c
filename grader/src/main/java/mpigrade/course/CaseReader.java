package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;

/** Reads an exercise's runs: their rank counts, inputs and limits. */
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
        Limits limits = root.find("limits").map(CaseReader::limits).orElse(Limits.DEFAULT);
        List<Case> weighted = new ArrayList<>();
        for (Entry entry : entries) {
            InputReader input = new InputReader(entry.node(), root);
            weighted.add(new Case(
                    entry.ranks(),
                    entry.node().find("weight").map(Node::positiveNumber).orElse(1.0),
                    weighted.size() >= visible,
                    input.arguments(),
                    input.stdin(),
                    files,
                    limits,
                    input.own(weighted.size(), entry.ranks(), grading),
                    false));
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
        List<String> keys = new ArrayList<>(List.of("count", "weight", "name"));
        keys.addAll(InputReader.KEYS);
        List<Entry> entries = new ArrayList<>();
        for (Node item : root.items(key)) {
            Node node = item instanceof Node.Mapping
                    ? item
                    : new Node.Mapping(item.where(), Map.of(), Map.of("count", item));
            node.allowOnly(keys.toArray(String[]::new));
            if (node.get("count").items().isEmpty()) {
                throw node.error("Give this run a rank count.");
            }
            node.items("count").forEach(count -> entries.add(new Entry(count.count(Limits.MOST_RANKS), node)));
        }
        return entries;
    }

    static Limits limits(Node node) {
        node.allowOnly("seconds", "outputMebibytes", "memoryMebibytes", "diskMebibytes");
        Limits usual = Limits.DEFAULT;
        return new Limits(
                node.find("seconds").map(Node::positiveNumber).orElse(usual.seconds()),
                node.find("outputMebibytes")
                        .map(size -> size.count(Limits.MOST_OUTPUT_MEBIBYTES) << 20)
                        .orElse(usual.outputBytes()),
                node.find("memoryMebibytes").map(size -> size.count(1 << 20)).orElse(usual.memoryMebibytes()),
                node.find("diskMebibytes").map(size -> size.count(1 << 14)).orElse(usual.diskMebibytes()));
    }
}
