package mpigrade.report.html;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;

/** Telling an exercise's runs apart, and choosing among them. */
final class Runs {
    /** With fewer, a rank waits for itself, or its left neighbour is also its right one. */
    private static final int RANKS_THAT_SHOW_A_DEADLOCK = 3;

    private Runs() {}

    /** Which of the runs with its rank count this one is, counted from 1. */
    static int number(List<CaseResult> runs, int index) {
        int ranks = runs.get(index).ranks();
        return (int) runs.stream()
                .limit(index + 1L)
                .filter(run -> run.ranks() == ranks)
                .count();
    }

    /** The index of the first run that shows the fault, and shows it well; if none does, of the last run. */
    static int clearest(List<CaseResult> runs, Predicate<CaseResult> showsFault) {
        return IntStream.range(0, runs.size())
                .filter(index -> showsFault.test(runs.get(index)))
                .boxed()
                .min(Comparator.comparingInt(index -> ranksTooFew(runs.get(index))))
                .orElse(runs.size() - 1);
    }

    private static int ranksTooFew(CaseResult run) {
        return run.verdict() == Verdict.DEADLOCK ? Math.max(0, RANKS_THAT_SHOW_A_DEADLOCK - run.ranks()) : 0;
    }
}
