package mpigrade.analysis.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Timing;
import mpigrade.util.Words;

/** Holds a run's time against that of one rank. */
public final class Scaling {
    /** More ranks always do a little more work: each starts cold, and has its own loop to set up. */
    private static final double USUAL_EXTRA_WORK = 1.25;

    /** A program up to this many times slower than the reference is held against its own time on one rank. */
    private static final double SLOWEST_COUNTED = 2.5;

    private Scaling() {}

    /** With its speed-up over {@code counted} seconds, and a note if the ranks do more work than {@code alone}. */
    public static Timing against(Timing timing, double alone, double counted) {
        List<Finding> lost = new ArrayList<>(timing.lostTime());
        if (timing.work() > USUAL_EXTRA_WORK * alone && !timing.longestPath().isEmpty()) {
            lost.add(
                    timing.work() > 2 * alone ? 0 : lost.size(),
                    Finding.note(
                                    "repeated_work",
                                    "Together, the ranks do " + Words.number(timing.work() / alone)
                                            + " times the work that one rank needs.")
                            .about("repeated work")
                            .withHint("Look for work that every rank does in full, such as making the whole input."));
        }
        double speedUp = Math.round(100 * counted / Math.max(1e-7, timing.seconds())) / 100.0;
        return new Timing(timing.seconds(), timing.margin(), speedUp, timing.ranks(), timing.longestPath(), lost);
    }

    /**
     * The time on one rank that a speed-up is counted from. It is never more than the work that all the ranks did, so
     * slowing the run on one rank gains nothing. It exceeds the reference's only by as much as the timed run beats the
     * reference on one rank, so a program that is no faster than that gains nothing by slowing both.
     *
     * @param reference infinite where there is none
     */
    public static double counted(double alone, double allRanksWork, double seconds, double reference) {
        double allowance = Math.max(1, Math.min(SLOWEST_COUNTED, reference / seconds));
        return Math.min(Math.min(alone, allRanksWork), allowance * reference);
    }

    /** Gives each run its speed-up, if one of them is on a single rank. All must have had the same input. */
    public static List<CaseResult> withSpeedUps(List<CaseResult> runs) {
        Optional<Timing> alone = runs.stream()
                .filter(run -> run.ranks() == 1)
                .map(CaseResult::timing)
                .filter(Objects::nonNull)
                .findFirst();
        return runs.stream()
                .map(run -> alone.isEmpty() || run.timing() == null
                        ? run
                        : run.timed(against(
                                run.timing(), alone.get().seconds(), alone.get().seconds())))
                .toList();
    }
}
