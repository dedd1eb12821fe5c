package mpigrade.grading;

import java.util.List;
import java.util.stream.IntStream;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;

/** Points for speed are only for a program whose results are right in every run. */
public final class SpeedPoints {
    private SpeedPoints() {}

    /** A deduction for how it used MPI leaves its results right. */
    static boolean isRight(CaseResult run) {
        return run.score() != null && run.score() > 0 && run.verdict() != Verdict.WRONG_OUTPUT;
    }

    /** The runs may have been made apart, so this is applied once they are together. */
    public static List<CaseResult> onlyIfRight(List<Case> cases, List<CaseResult> results) {
        boolean wrong = IntStream.range(0, cases.size())
                .anyMatch(i -> !cases.get(i).timed() && results.get(i).verdict().isGrade() && !isRight(results.get(i)));
        Finding why = Finding.error(
                "speed_needs_right_results",
                "Points for speed are given only when the results of all the other runs are right.");
        return IntStream.range(0, cases.size())
                .mapToObj(i -> wrong
                                && cases.get(i).timed()
                                && (isRight(results.get(i)) || results.get(i).verdict() == Verdict.NEEDS_REVIEW)
                        ? results.get(i).judged(Verdict.UNMET_REQUIREMENT, 0.0, List.of(why))
                        : results.get(i))
                .toList();
    }
}
