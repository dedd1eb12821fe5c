package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;

/** Reads an exercise's runs: their rank counts, inputs and limits. */
final class CaseReader {
    private CaseReader() {}

    static List<Case> read(Node root, double points, DataFiles files) {
        List<Case> weighted = new ArrayList<>();
        root.get("ranks").items().forEach(item -> weighted.add(weighted(item, root, false, files)));
        if (weighted.isEmpty()) {
            throw root.get("ranks").error("List at least one rank count, as in [1, 4].");
        }
        root.items(HiddenCases.KEY).forEach(item -> weighted.add(weighted(item, root, true, files)));
        return sharing(points, weighted);
    }

    /** The same cases, with their points scaled to add up to {@code points}. */
    static List<Case> sharing(double points, List<Case> weighted) {
        double weights = weighted.stream().mapToDouble(Case::points).sum();
        return weighted.stream()
                .map(run -> run.worth(points * run.points() / weights))
                .toList();
    }

    private static Case weighted(Node item, Node root, boolean hidden, DataFiles files) {
        Node entry =
                item instanceof Node.Mapping ? item : new Node.Mapping(item.where(), Map.of(), Map.of("count", item));
        entry.allowOnly("count", "weight", "arguments", "stdin");
        return new Case(
                entry.get("count").count(Limits.MOST_RANKS),
                entry.find("weight").map(Node::positiveNumber).orElse(1.0),
                hidden,
                entry.find("arguments")
                        .or(() -> root.find("arguments"))
                        .map(CaseReader::arguments)
                        .orElse(List.of()),
                entry.find("stdin").or(() -> root.find("stdin")).map(Node::text).orElse(""),
                files,
                root.find("limits").map(CaseReader::limits).orElse(Limits.DEFAULT));
    }

    private static List<String> arguments(Node node) {
        if (node instanceof Node.Scalar && node.text().contains(" ")) {
            throw node.error("Write the arguments as a list, as in [100, fast], to show where each ends.");
        }
        return node.items().stream().map(Node::text).toList();
    }

    private static Limits limits(Node node) {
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
