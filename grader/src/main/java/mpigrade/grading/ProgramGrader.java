package mpigrade.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import mpigrade.analysis.diagnosis.Hints;
import mpigrade.analysis.source.Sources;
import mpigrade.course.Exercise;
import mpigrade.course.SpeedScale;
import mpigrade.execution.build.CompileException;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;
import mpigrade.util.GraderException;

/** Takes one program down the line: it is built, and in each case observed and judged. */
record ProgramGrader(Workbench workbench, PreparedRuns prepared) {

    /** Never fails: what goes wrong is a grader_error, after one more try in a new sandbox. */
    List<CaseResult> grade(Task task) {
        List<CaseResult> results = new ArrayList<>();
        for (int failures = 0; results.size() < task.cases().size(); ) {
            try {
                gradeRemaining(task, results);
            } catch (IOException | RuntimeException | StackOverflowError e) {
                if (++failures > 1) {
                    results.addAll(CaseResults.graderError(remaining(task, results), describe(e)));
                }
            }
        }
        return results;
    }

    private void gradeRemaining(Task task, List<CaseResult> results) throws IOException {
        try (Sandbox sandbox = workbench.open(task);
                Checkers checkers = new Checkers(task, workbench)) {
            CaseRunner runner = new CaseRunner(
                    workbench, prepared, task.exercise(), sandbox, workbench.build(task, sandbox), checkers);
            for (Case next : remaining(task, results)) {
                results.add(run(task, next.in(task.submission().language()), runner));
            }
        } catch (CompileException e) {
            workbench.scratch().requireRoom();
            Finding finding =
                    Hints.improved(e.finding(), new Sources(task.submission().sources()));
            results.addAll(CaseResults.unrun(remaining(task, results), e.verdict(), finding));
        }
    }

    private static CaseResult run(Task task, Case given, CaseRunner runner) throws IOException {
        Exercise exercise = task.exercise();
        SpeedScale scale = exercise == null ? null : exercise.speed();
        return exercise == null || scale == null || !given.timed()
                ? runner.run(given)
                : new SpeedGrader(runner, exercise, scale, task.submission().language()).grade(given);
    }

    private static List<Case> remaining(Task task, List<CaseResult> results) {
        return task.cases().subList(results.size(), task.cases().size());
    }

    private static String describe(Throwable failure) {
        if (failure instanceof GraderException) {
            return String.valueOf(failure.getMessage());
        }
        boolean machine = failure instanceof IOException || failure instanceof UncheckedIOException;
        StackTraceElement[] frames = failure.getStackTrace();
        return machine || frames.length == 0
                ? "The machine failed: " + failure
                : "The grader failed: " + failure + " in " + frames[0] + ". Please report this, with the program.";
    }
}
