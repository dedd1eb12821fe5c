package mpigrade.report.text;

import java.util.List;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Wording that the terminal, JUnit and GitHub views share. */
public final class Phrases {
    private Phrases() {}

    public static String score(@Nullable Double score, double maxScore) {
        return score == null ? "no score" : Words.number(score) + "/" + Words.number(maxScore);
    }

    /** "4 ranks", which a hidden run does not give away. */
    public static String run(CaseResult run) {
        return run.hidden() ? "hidden run" : Words.count(run.ranks(), "rank") + purpose(run);
    }

    /** Tells the timed run from another on as many ranks. */
    static String purpose(CaseResult run) {
        return run.forSpeed() ? " (speed)" : "";
    }

    /** "✗ 4 ranks: deadlock". */
    static String outcome(CaseResult run) {
        return Style.mark(run.verdict()) + " " + run(run) + ": " + run.verdict().title();
    }

    /** "6, 7 and 12 ranks". */
    public static String rankCounts(List<Integer> counts) {
        int last = counts.get(counts.size() - 1);
        if (counts.size() == 1) {
            return Words.count(last, "rank");
        }
        List<String> others =
                counts.stream().limit(counts.size() - 1L).map(String::valueOf).toList();
        return String.join(", ", others) + " and " + last + " ranks";
    }

    public static String title(Report report, ExerciseResult exercise) {
        return report.exercises().stream()
                .filter(counted -> counted.id().equals(exercise.id()))
                .map(Report.ExerciseTitle::title)
                .findFirst()
                .orElse(exercise.id());
    }

    /** False where the program never started, so that rank counts are beside the point. */
    public static boolean concernsRuns(Verdict verdict) {
        return verdict != Verdict.MISSING && verdict != Verdict.COMPILE_ERROR && verdict != Verdict.NEEDS_REVIEW;
    }
}
