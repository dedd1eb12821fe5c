package mpigrade.analysis.judge;

import mpigrade.analysis.diagnosis.Diagnosis;
import mpigrade.analysis.trace.ActivityCollector;
import mpigrade.course.Exercise;
import mpigrade.course.FaultCosts;
import mpigrade.model.Case;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import org.jspecify.annotations.Nullable;

/** Decides what one run deserves: first whether it ran cleanly, and then whether it does what the exercise asks. */
public final class Judge {
    private Judge() {}

    /** With no exercise, a clean run passes. */
    public static Judgement judge(@Nullable Exercise exercise, Case given, Observation observed) {
        FaultCosts costs =
                exercise == null ? FaultCosts.STRICT : exercise.rules().faultCosts();
        ActivityCollector activity = new ActivityCollector(observed);
        boolean looksAtCalls =
                exercise != null && !exercise.rules().requirements().isEmpty();
        Diagnosis diagnosis =
                Diagnosis.of(observed, given.limits(), costs.byKind().keySet(), part -> {
                    if (looksAtCalls) {
                        activity.add(part);
                    }
                });
        boolean clean = diagnosis.verdict() == Verdict.PASSED;
        if (!clean || exercise == null) {
            return new Judgement(diagnosis.verdict(), clean ? 1 : 0, diagnosis.findings(), diagnosis.diagram(), null);
        }
        Judgement judged =
                ExerciseJudge.judge(exercise, given, observed.stdout(), activity.activity(diagnosis.trace()));
        Judgement charged = Deductions.apply(costs, diagnosis.findings(), judged);
        return new Judgement(charged.verdict(), charged.share(), charged.findings(), diagnosis.diagram(), null);
    }
}
