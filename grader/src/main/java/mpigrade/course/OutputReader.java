package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Template;
import mpigrade.course.expression.ValueType;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Expected;
import mpigrade.course.output.OutputCheck;

/** Reads an exercise's "outputs". */
final class OutputReader {
    private static final List<String> SOURCES = List.of("as", "stored", "equals", "text");

    private OutputReader() {}

    static List<OutputCheck> read(Node root, ExpressionReader known, GradingFolder folder) {
        return items(root).stream()
                .map(item -> check(item, root, withRunAndRank(known), folder))
                .toList();
    }

    /** The word "reference" alone stands for "as: reference". */
    static List<Node> items(Node root) {
        return root.items("outputs").stream()
                .map(item -> item instanceof Node.Scalar
                        ? new Node.Mapping(item.where(), Map.of(), Map.of("as", item))
                        : item)
                .toList();
    }

    private static ExpressionReader withRunAndRank(ExpressionReader known) {
        return new ExpressionReader(known.names()
                .with(OutputCheck.RUN, ValueType.TEXT)
                .with(OutputCheck.RANK, ValueType.NUMBER, Origin.KEY));
    }

    private static OutputCheck check(Node node, Node root, ExpressionReader known, GradingFolder folder) {
        List<String> keys = new ArrayList<>(List.of("title", "file", "printedBy", "checker", "points", "hint"));
        keys.addAll(SOURCES);
        keys.addAll(MatchingReader.KEYS);
        node.allowOnly(keys.toArray(String[]::new));

        String checker = node.find("checker").map(folder::program).orElse(null);
        List<Template> files =
                node.items("file").stream().map(file -> template(file, known)).toList();
        MatchingReader.refuse(node, checker != null, "checker", MatchingReader.KEYS.toArray(String[]::new));
        MatchingReader.refuse(node, checker != null, "checker", "printedBy");
        MatchingReader.refuse(node, !files.isEmpty(), "file", "printedBy");

        Optional<Node> printedBy = node.find("printedBy");
        boolean eachPrints = printedBy.filter(who -> who.text().equals("each")).isPresent();
        boolean eachRank = eachPrints || files.stream().anyMatch(OutputReader::usesRank);
        Expected expected = expected(node, known, checker != null, eachRank);
        boolean flatList = expected instanceof Expected.Computed computed
                && computed.value().gives(ValueType.listOf(ValueType.NUMBER));
        return new OutputCheck(
                node.find("title").map(title -> title.text().strip()).orElse(null),
                files,
                eachPrints ? null : printedBy.map(OutputReader::rank).orElse(null),
                eachRank,
                expected,
                MatchingReader.read(node, flatList ? Encoding.TOKENS : Encoding.LINES),
                checker,
                PartPoints.share(node, root),
                ExpressionReader.hint(node));
    }

    private static Expected expected(Node node, ExpressionReader known, boolean hasChecker, boolean eachRank) {
        List<String> given =
                SOURCES.stream().filter(key -> node.find(key).isPresent()).toList();
        if (given.isEmpty()) {
            return hasChecker ? new Expected.Nothing() : new Expected.Reference();
        }
        String key = given.get(0);
        MatchingReader.refuse(node, true, key, given.stream().skip(1).toArray(String[]::new));
        Node source = node.get(key);
        if (key.equals("as")) {
            return source.choice("source of outputs", List.of(new Expected.Reference()), only -> "reference");
        }
        if (key.equals("equals")) {
            MatchingReader.refuse(node, true, key, "headerBytes");
            Expression value = beforeTheRun(source, known.expression(source));
            requireRank(source, value.reads(Origin.KEY), eachRank);
            return new Expected.Computed(value);
        }
        Template template = template(source, known);
        requireRank(source, usesRank(template), eachRank);
        return key.equals("stored") ? new Expected.Stored(template) : new Expected.Text(template);
    }

    private static Template template(Node node, ExpressionReader known) {
        return Template.of(
                node.text(), source -> beforeTheRun(node, known.expression(new Node.Scalar(node.where(), source))));
    }

    private static Expression beforeTheRun(Node node, Expression expression) {
        if (expression.observes()) {
            throw node.error("This follows from the run's input alone, so it cannot use its lines or MPI calls.");
        }
        return expression;
    }

    private static boolean usesRank(Template template) {
        return template.holes().values().stream().anyMatch(hole -> hole.reads(Origin.KEY));
    }

    private static void requireRank(Node node, boolean usesRank, boolean eachRank) {
        if (usesRank && !eachRank) {
            throw node.error("This uses 'rank', but the output is not one for each rank."
                    + " Add 'printedBy: each', or put {rank} in the name of the file.");
        }
    }

    private static int rank(Node node) {
        if (!node.text().matches("\\d{1,3}")) {
            throw node.error("Write a rank, such as 0, or 'each'.");
        }
        return Integer.parseInt(node.text());
    }
}
