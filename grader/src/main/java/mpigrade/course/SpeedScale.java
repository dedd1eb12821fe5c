package mpigrade.course;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.model.Case;
import mpigrade.model.Language;

/**
 * An exercise's points for speed: none of them at one figure, all at another, and a straight line between.
 *
 * @param byLanguage other inputs for languages that need more or less work to be measured well
 */
public record SpeedScale(Measure measure, double none, double full, Runs usual, Map<Language, Runs> byLanguage) {
    /** Nothing is measured again this far beyond a threshold. */
    private static final double MARGIN = 1.15;

    /** What the figure is, with its key in the exercise file. */
    public enum Measure {
        SPEED_UP("speedUp", "speed-up"),
        EFFICIENCY("efficiency", "efficiency"),
        TIME("time", "time against the reference's");

        private final String key;
        private final String title;

        Measure(String key, String title) {
            this.key = key;
            this.title = title;
        }

        String key() {
            return key;
        }

        public String title() {
            return title;
        }
    }

    /** In {@code weak} scaling, the run on one rank has one rank's share of the input; otherwise it has all. */
    public record Runs(Case timed, Case oneRank, boolean weak) {}

    public Runs runs(Language language) {
        return byLanguage.getOrDefault(language, usual);
    }

    /** Every run that some program may be given. */
    public List<Case> cases() {
        return Stream.concat(Stream.of(usual), byLanguage.values().stream())
                .flatMap(runs ->
                        measure == Measure.TIME ? Stream.of(runs.timed()) : Stream.of(runs.timed(), runs.oneRank()))
                .toList();
    }

    /** From 0 to 1. */
    public double share(double figure) {
        return Math.max(0, Math.min(1, (figure - none) / (full - none)));
    }

    /** Whether a little noise could change the points. */
    public boolean isSensitiveAt(double figure) {
        return figure > Math.min(none, full) / MARGIN && figure < Math.max(none, full) * MARGIN;
    }
}
