package mpigrade.course;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mpigrade.course.SpeedScale.Measure;
import mpigrade.model.Case;
import mpigrade.model.Limits;
import mpigrade.model.Network;
import mpigrade.util.Words;

/** Reads the keys "speed" and "network". */
record SpeedReader(Node speed, RunReader runs) {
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
        RunReader.allowInputAnd(
                speed, "ranks", "points", "speedUp", "efficiency", "time", "name", RunReader.LANGUAGES, ONE_RANK);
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
        Case timed = runs.read(speed, ranks(), POSITION, false, true)
                .worth(speed.get("points").positiveNumber());
        Optional<Case> ownInput =
                speed.find(ONE_RANK).map(input -> runs.read(RunReader.over(speed, input), 1, POSITION, false, true));
        if (ownInput.isPresent()
                && !ownInput.get()
                        .byLanguage()
                        .keySet()
                        .equals(timed.byLanguage().keySet())) {
            throw speed.get(ONE_RANK)
                    .error(
                            "Give this the same 'languages' as the timed run, since its input is a share of that run's.");
        }
        return new SpeedScale(measure, none, full, timed, ownInput.orElse(timed.onRanks(1)), ownInput.isPresent());
    }

    private int ranks() {
        return speed.get("ranks").count(Limits.MOST_RANKS);
    }
}
