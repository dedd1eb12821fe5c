package mpigrade.course;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mpigrade.course.SpeedScale.Measure;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.model.Network;
import mpigrade.util.Words;

/** Reads the keys "speed" and "network". */
record SpeedReader(Node speed, Node root, DataFiles files, GradingFolder grading) {
    static final String KEY = "speed";
    static final String NETWORK = "network";

    private static final String ONE_RANK = "oneRank";

    /** Gives the timed run a seed that no listed run has, whether or not the hidden ones are in the file. */
    private static final int POSITION = 999;

    static Network network(Node root) {
        Node node = root.find(NETWORK).orElse(new Node.Scalar(root.where(), ""));
        node.allowOnly("latencyMicroseconds", "megabytesPerSecond");
        return new Network(
                node.find("latencyMicroseconds")
                        .map(each -> each.positiveNumber() / 1e6)
                        .orElse(Network.USUAL.latencySeconds()),
                node.find("megabytesPerSecond")
                        .map(each -> each.positiveNumber() * 1e6)
                        .orElse(Network.USUAL.bytesPerSecond()));
    }

    /** {@code allPoints} are the exercise's, of which those for speed are a part. */
    SpeedScale read(double allPoints) {
        allow(speed, "ranks", "points", "speedUp", "efficiency", "time", "languages", ONE_RANK);
        if (speed.get("points").positiveNumber() >= allPoints) {
            throw speed.get("points")
                    .error("The exercise has " + Words.number(allPoints)
                            + " points in all, and some must be left for right results.");
        }
        List<Measure> named = Stream.of(Measure.values())
                .filter(each -> speed.find(each.key()).isPresent())
                .toList();
        if (named.size() != 1) {
            throw speed.error("Give one of 'speedUp', 'efficiency' and 'time', as in speedUp: { none: 1.5, full: 6 }.");
        }
        Measure measure = named.get(0);
        Node scale = speed.get(measure.key());
        scale.allowOnly("none", "full");
        double none = scale.get("none").positiveNumber();
        double full = scale.get("full").positiveNumber();
        if (measure == Measure.TIME ? full >= none : full <= none) {
            throw scale.error("'full' must be " + (measure == Measure.TIME ? "less" : "more") + " than 'none'.");
        }
        int most = measure == Measure.SPEED_UP ? ranks() : 1;
        if (measure != Measure.TIME && (full > most || ranks() == 1)) {
            throw scale.error(
                    "On " + Words.count(ranks(), "rank") + ", the " + measure.title() + " is at most " + most + ".");
        }
        Map<Language, SpeedScale.Runs> byLanguage = new EnumMap<>(Language.class);
        speed.find("languages")
                .ifPresent(all -> all.mapping().keys().forEach((name, key) -> {
                    allow(all.get(name), ONE_RANK);
                    byLanguage.put(
                            key.choice("language", List.of(Language.values()), Language::id),
                            runs(over(speed, all.get(name))));
                }));
        return new SpeedScale(measure, none, full, runs(speed), byLanguage);
    }

    private int ranks() {
        return speed.get("ranks").count(Limits.MOST_RANKS);
    }

    private SpeedScale.Runs runs(Node entry) {
        Case timed = run(entry, ranks());
        Optional<Node> own = entry.find(ONE_RANK);
        own.ifPresent(SpeedReader::allow);
        return new SpeedScale.Runs(
                timed, own.map(node -> run(over(entry, node), 1)).orElse(timed.onRanks(1)), own.isPresent());
    }

    private Case run(Node entry, int ranks) {
        InputReader input = new InputReader(entry, root);
        Limits limits = root.find("limits").map(CaseReader::limits).orElse(Limits.DEFAULT);
        return new Case(
                ranks,
                speed.get("points").positiveNumber(),
                false,
                input.arguments(),
                input.stdin(),
                files,
                limits,
                input.own(POSITION, ranks, grading),
                true);
    }

    private static void allow(Node node, String... others) {
        node.allowOnly(Stream.of(List.of(others), List.of("name"), InputReader.KEYS)
                .flatMap(List::stream)
                .toArray(String[]::new));
    }

    /** The keys of both, where the second's win. */
    private static Node over(Node general, Node special) {
        Map<String, Node> values = new LinkedHashMap<>(general.mapping().values());
        values.putAll(special.mapping().values());
        return new Node.Mapping(special.where(), Map.of(), values);
    }
}
