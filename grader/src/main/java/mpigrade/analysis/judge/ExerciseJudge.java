package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.analysis.output.OutputFault;
import mpigrade.course.Exercise;
import mpigrade.course.Rules;
import mpigrade.course.expression.Facts;
import mpigrade.course.expression.Scope;
import mpigrade.course.expression.TimingFacts;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.result.Timing;
import mpigrade.model.run.Activity;
import org.jspecify.annotations.Nullable;

/** Holds a run that ended cleanly against its exercise: first the lines and outputs, and if points are left, the MPI calls. */
public final class ExerciseJudge {
    private ExerciseJudge() {}

    static Judgement judge(Exercise exercise, Case run, List<String> stdoutByRank, Activity activity) {
        return judge(exercise, run, stdoutByRank, List.of(), activity, null);
    }

    static Judgement judge(
            Exercise exercise,
            Case run,
            List<String> stdoutByRank,
            List<OutputFault> outputs,
            Activity activity,
            @Nullable Timing timing) {
        Rules rules = exercise.rules();
        Printout printout = Printout.read(rules.lines(), rules.scope(run), stdoutByRank);
        Map<String, Object> observed = new HashMap<>(Facts.of(activity));
        if (timing != null) {
            observed.put(TimingFacts.NAME, TimingFacts.of(timing));
        }
        observed.putAll(printout.namedLines());
        Scope scope = rules.scope(run, observed);

        List<Finding> findings = new ArrayList<>();
        List<LineTable> whole = new ArrayList<>();
        double lost = 0;
        for (LineTable table : printout.tables()) {
            Optional<Finding> fault = new LineCoverage(table, printout, scope).fault();
            fault.ifPresentOrElse(
                    found -> findings.add(Shares.priced(found, table.rule().cost())), () -> whole.add(table));
            lost += fault.isPresent() ? table.rule().cost() : 0;
        }
        for (LineTable table : whole) {
            Optional<Finding> fault = new Expectations(table, scope).firstUnmet(Shares.left(lost) > 0);
            fault.ifPresent(
                    found -> findings.add(Shares.priced(found, table.rule().cost())));
            lost += fault.isPresent() ? table.rule().cost() : 0;
        }
        for (OutputFault fault : outputs) {
            findings.add(fault.cost() == 0 ? fault.finding() : Shares.priced(fault.finding(), fault.cost()));
            lost += fault.cost();
        }
        Requirements requirements = new Requirements(rules, scope, activity, timing != null, run.ranks());
        if (Shares.left(lost) == 0) {
            // Wrong values often follow from a wrong topology or type. Requirements may read any line, so all must be
            // there.
            if (whole.size() == printout.tables().size() && activity.complete()) {
                requirements.possibleCause().ifPresent(findings::add);
            }
            return new Judgement(Verdict.WRONG_OUTPUT, 0, List.copyOf(findings));
        }
        Judgement calls = requirements.judge(lost);
        Verdict verdict = lost == 0 || !calls.verdict().isGrade() ? calls.verdict() : Verdict.WRONG_OUTPUT;
        findings.addAll(calls.findings());
        return new Judgement(verdict, calls.share(), List.copyOf(findings));
    }
}
