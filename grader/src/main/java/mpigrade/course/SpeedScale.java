package mpigrade.course;

import java.util.List;
import mpigrade.model.Case;

/**
 * An exercise's points for speed: none of them at one figure, all at another, and a straight line between.
 *
 * @param weak the run on one rank has one rank's share of the input, and not all of it
 */
public record SpeedScale(Measure measure, double none, double full, Case timed, Case oneRank, boolean weak) {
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

    /** The runs that a program is given. */
    public List<Case> cases() {
        return measure == Measure.TIME ? List.of(timed) : List.of(timed, oneRank);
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
