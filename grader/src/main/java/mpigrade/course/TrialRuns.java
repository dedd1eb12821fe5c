package mpigrade.course;

import mpigrade.course.output.Expected;
import mpigrade.course.output.OutputCheck;
import mpigrade.model.Case;
import mpigrade.model.WorkingFolder;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import mpigrade.util.Words;

/** Tries an exercise's expressions on each of its runs at loading, so that a mistake shows before anyone is graded. */
final class TrialRuns {
    private TrialRuns() {}

    static void check(Exercise exercise, Node root) {
        for (Case run : exercise.allFormsOf(exercise.cases())) {
            try {
                check(exercise, run, root);
            } catch (GraderException e) {
                // What depends on generated input can only be tried once that is made.
                if (run.own().pending() == null) {
                    throw new InputException(String.valueOf(e.getMessage()), e);
                }
            }
        }
    }

    private static void check(Exercise exercise, Case run, Node root) {
        Rules rules = exercise.rules();
        if (!rules.allows(run)) {
            throw root.get("allows")
                    .error("This does not hold for the exercise's own rank count " + run.ranks()
                            + ". Change one of them.");
        }
        for (int i = 0; i < rules.outputs().size(); i++) {
            check(exercise, run, rules.outputs().get(i), root.items("outputs").get(i));
        }
        rules.lines().forEach(line -> line.keys(rules.scope(run)));
    }

    private static void check(Exercise exercise, Case run, OutputCheck output, Node at) {
        Integer printer = output.printedBy();
        if (printer != null && printer >= run.ranks()) {
            throw at.error("There is no rank " + printer + " in the run on " + Words.count(run.ranks(), "rank") + ".");
        }
        if (output.needsReference()
                && exercise.reference().ranks() != null
                && (output.eachRank() || (printer != null && printer > 0))) {
            throw at.error("This needs the reference to run on as many ranks as the program. Remove 'referenceRanks'.");
        }
        for (OutputCheck.Target target : output.targets(run, exercise.rules().scope(run))) {
            if (target.file() != null && !WorkingFolder.holds(target.file())) {
                throw at.error(WorkingFolder.outside(target.file()));
            }
            if (output.expected() instanceof Expected.Stored stored) {
                Blob unused = exercise.grading().file(at, stored.path().fill(target.scope()));
            }
        }
    }
}
