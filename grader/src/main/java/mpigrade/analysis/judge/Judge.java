package mpigrade.analysis.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mpigrade.analysis.diagnosis.Advice;
import mpigrade.analysis.diagnosis.Diagnosis;
import mpigrade.analysis.output.CheckerRunner;
import mpigrade.analysis.output.LongOutput;
import mpigrade.analysis.output.OutputFault;
import mpigrade.analysis.output.OutputJudge;
import mpigrade.analysis.timing.TimeModel;
import mpigrade.analysis.trace.ActivityCollector;
import mpigrade.course.Exercise;
import mpigrade.course.FaultCosts;
import mpigrade.course.Rules;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Network;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.result.Timing;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RunOutput;
import org.jspecify.annotations.Nullable;

/** Decides what one run deserves: first whether it ran cleanly, and then whether it does what the exercise asks. */
public final class Judge {
    /** The kind of the note that says why a run has no modelled time. */
    public static final String NOT_TIMED = "not_timed";

    private Judge() {}

    /** The modelled time of a clean run, whatever it printed. */
    public static Optional<Timing> timeOf(Exercise exercise, Case given, Observation observed) {
        TimeModel model = new TimeModel(observed.ranks(), observed.lines(), exercise.network());
        Diagnosis diagnosis = Diagnosis.of(
                observed, given.limits(), exercise.rules().faultCosts().byKind().keySet(), model::add);
        return diagnosis.verdict() == Verdict.PASSED
                        && model.obstacle(diagnosis.trace()).isEmpty()
                ? Optional.of(model.timing())
                : Optional.empty();
    }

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
        TimeModel model = new TimeModel(
                observed.ranks(), observed.lines(), exercise == null ? Network.USUAL : exercise.network());
        boolean looksAtCalls =
                exercise != null && !exercise.rules().requirements().isEmpty();
        Diagnosis diagnosis =
                Diagnosis.of(observed, given.limits(), costs.byKind().keySet(), part -> {
                    model.add(part);
                    if (looksAtCalls) {
                        activity.add(part);
                    }
                });
        boolean clean = diagnosis.verdict() == Verdict.PASSED;
        Optional<String> obstacle = clean ? model.obstacle(diagnosis.trace()) : Optional.empty();
        Timing timing = clean && obstacle.isEmpty() ? model.timing() : null;
        List<Finding> findings = new ArrayList<>(diagnosis.findings());
        if (exercise == null || given.timed() || exercise.rules().usesTiming()) {
            obstacle.ifPresent(
                    why -> findings.add(Finding.note(NOT_TIMED, "The run has no modelled time, because " + why + ".")));
        }
        if (!clean || exercise == null) {
            return AwayFromHome.explainCrash(
                    new Judgement(diagnosis.verdict(), clean ? 1 : 0, findings, diagnosis.diagram(), timing), observed);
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
        Judgement judged =
                ExerciseJudge.judge(exercise, given, stdout, outputs, activity.activity(diagnosis.trace()), timing);
        Judgement charged = Deductions.apply(costs, findings, AwayFromHome.explainOutput(judged, exercise, observed));
        return new Judgement(charged.verdict(), charged.share(), charged.findings(), diagnosis.diagram(), timing);
    }
}
