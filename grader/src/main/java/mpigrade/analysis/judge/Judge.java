package mpigrade.analysis.judge;

import java.io.IOException;
import java.util.List;
import mpigrade.analysis.diagnosis.Advice;
import mpigrade.analysis.diagnosis.Diagnosis;
import mpigrade.analysis.output.CheckerRunner;
import mpigrade.analysis.output.LongOutput;
import mpigrade.analysis.output.OutputFault;
import mpigrade.analysis.output.OutputJudge;
import mpigrade.analysis.trace.ActivityCollector;
import mpigrade.course.Exercise;
import mpigrade.course.FaultCosts;
import mpigrade.course.Rules;
import mpigrade.model.Case;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RunOutput;
import org.jspecify.annotations.Nullable;

/** Decides what one run deserves: first whether it ran cleanly, and then whether it does what the exercise asks. */
public final class Judge {
    private Judge() {}

    /** Whether the run was clean, as strictly as its exercise wants, whatever it printed. */
    public static Diagnosis diagnose(Exercise exercise, Case given, Observation observed) {
        return Diagnosis.of(
                observed, given.limits(), exercise.rules().faultCosts().byKind().keySet(), part -> {});
    }

    /** With no exercise, a clean run passes. {@code reference} is the solution's output, where that is expected. */
    public static Judgement judge(
            @Nullable Exercise exercise, Case given, Observation observed, RunOutput reference, CheckerRunner checkers)
            throws IOException {
        return Advice.addedTo(score(exercise, given, observed, reference, checkers), observed);
    }

    private static Judgement score(
            @Nullable Exercise exercise, Case given, Observation observed, RunOutput reference, CheckerRunner checkers)
            throws IOException {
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
            return AwayFromHome.explainCrash(
                    new Judgement(diagnosis.verdict(), clean ? 1 : 0, diagnosis.findings(), diagnosis.diagram(), null),
                    observed);
        }
        Rules rules = exercise.rules();
        List<OutputFault> outputs = rules.outputs().isEmpty()
                ? List.of()
                : new OutputJudge(exercise, given, observed.output(), reference, checkers).faults();
        List<String> stdout = rules.lines().isEmpty()
                ? observed.stdout()
                : LongOutput.textByRank(
                        observed,
                        line -> rules.lines().stream()
                                .anyMatch(rule -> rule.format().mayMatch(line)));
        Judgement judged = ExerciseJudge.judge(exercise, given, stdout, outputs, activity.activity(diagnosis.trace()));
        Judgement charged =
                Deductions.apply(costs, diagnosis.findings(), AwayFromHome.explainOutput(judged, exercise, observed));
        return new Judgement(charged.verdict(), charged.share(), charged.findings(), diagnosis.diagram(), null);
    }
}
