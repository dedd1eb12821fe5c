package mpigrade.course;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Language;
import mpigrade.model.Limits;

/** Reads one run: its input, and that for any language which has its own. */
record RunReader(Node root, DataFiles files, GradingFolder grading) {
    static final String LANGUAGES = "languages";

    /** {@code position} gives the run its seed and its name, unless it has its own. */
    Case read(Node entry, int ranks, int position, boolean hidden, boolean timed) {
        Map<Language, Case> byLanguage = new EnumMap<>(Language.class);
        entry.find(LANGUAGES)
                .ifPresent(all -> all.mapping()
                        .keys()
                        .forEach((name, key) -> byLanguage.put(
                                key.choice("language", List.of(Language.values()), Language::id),
                                run(over(entry, all.get(name)), ranks, position, hidden, timed, Map.of()))));
        return run(entry, ranks, position, hidden, timed, byLanguage);
    }

    private Case run(
            Node entry, int ranks, int position, boolean hidden, boolean timed, Map<Language, Case> byLanguage) {
        InputReader input = new InputReader(entry, root);
        Limits limits = root.find("limits").map(RunReader::limits).orElse(Limits.DEFAULT);
        return new Case(
                ranks,
                1,
                hidden,
                input.arguments(),
                input.stdin(),
                files,
                limits,
                input.own(position, ranks, grading),
                timed,
                byLanguage);
    }

    /** Refuses keys other than those of an input and the ones named. */
    static void allowInputAnd(Node entry, String... others) {
        entry.allowOnly(
                Stream.concat(Stream.of(others), InputReader.KEYS.stream()).toArray(String[]::new));
    }

    /** The entry, with some of its input replaced. */
    static Node over(Node entry, Node input) {
        allowInputAnd(input, LANGUAGES);
        Map<String, Node> values = new LinkedHashMap<>(entry.mapping().values());
        values.remove(LANGUAGES);
        values.putAll(input.mapping().values());
        return new Node.Mapping(input.where(), Map.of(), values);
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
