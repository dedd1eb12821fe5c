package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.Exercise;
import mpigrade.course.Rules;
import mpigrade.course.expression.Facts;
import mpigrade.course.expression.Scope;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Activity;

/** Holds a run that ended cleanly against its exercise: first the lines, and if they are right, the MPI calls. */
public final class ExerciseJudge {
    private ExerciseJudge() {}

    static Judgement judge(Exercise exercise, Case run, List<String> stdoutByRank, Activity activity) {
        Rules rules = exercise.rules();
        Printout printout = Printout.read(rules.lines(), rules.scope(run), stdoutByRank);
        Map<String, Object> observed = new HashMap<>(Facts.of(activity));
        observed.putAll(printout.namedLines());
        Scope scope = rules.scope(run, observed);

        List<Finding> findings = new ArrayList<>();
        List<LineTable> whole = new ArrayList<>();
        for (LineTable table : printout.tables()) {
            new LineCoverage(table, printout, scope).fault().ifPresentOrElse(findings::add, () -> whole.add(table));
        }
        for (LineTable table : whole) {
            new Expectations(table, scope).firstUnmet(findings.isEmpty()).ifPresent(findings::add);
        }
        Requirements requirements = new Requirements(scope, run.ranks());
        if (!findings.isEmpty()) {
            // Wrong values often follow from a wrong topology or type. Requirements may read any line, so all must be
            // there.
            if (whole.size() == printout.tables().size() && activity.complete()) {
                requirements.possibleCause(rules.requirements()).ifPresent(findings::add);
            }
            return new Judgement(Verdict.WRONG_OUTPUT, 0, List.copyOf(findings));
        }
        return requirements.judge(rules.requirements(), activity.complete());
    }
}
