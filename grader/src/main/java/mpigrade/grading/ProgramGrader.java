package mpigrade.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import mpigrade.analysis.diagnosis.DeadlockWatcher;
import mpigrade.analysis.judge.Judge;
import mpigrade.execution.build.Builders;
import mpigrade.execution.build.CompileException;
import mpigrade.execution.build.Program;
import mpigrade.execution.launch.Launcher;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.Spool;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.SandboxNeeds;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.model.Case;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import mpigrade.util.GraderException;

/** Takes one program down the line: it is built, and in each case observed and judged. */
record ProgramGrader(Sandboxes sandboxes, Builders builders, Launcher launcher, Scratch scratch) {
    private static final int KEPT_CHARACTERS = 32_000;
    private static final int SHOWN_CHARACTERS = 1 << 20;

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
        Submission submission = task.submission();
        SandboxNeeds needs =
                new SandboxNeeds(builders.folders(submission, task.build()), task.mostRanks(), task.limits());
        try (Sandbox sandbox = sandboxes.open(needs)) {
            Program program = builders.build(submission, task.build(), sandbox);
            for (Case next : remaining(task, results)) {
                try (Spool spool = new Spool(scratch)) {
                    results.add(run(task, next, program, sandbox, new OutputRequest(List.of(), false, spool)));
                }
            }
        } catch (CompileException e) {
            scratch.requireRoom();
            results.addAll(CaseResults.unrun(remaining(task, results), e.verdict(), e.finding()));
        }
    }

    private CaseResult run(Task task, Case given, Program program, Sandbox sandbox, OutputRequest request)
            throws IOException {
        Observation run = launcher.launch(sandbox, program, given, new DeadlockWatcher(), request);
        if (run.failedInFinalize()) {
            // A fault of the program's shows again; a race inside MPI does not.
            run = launcher.launch(sandbox, program, given, new DeadlockWatcher(), request);
        }
        Judgement judgement = Judge.judge(task.exercise(), given, run);
        if (judgement.verdict() != Verdict.PASSED) {
            scratch.requireRoom();
        }
        return CaseResults.of(given, judgement, run, task.exercise() == null ? SHOWN_CHARACTERS : KEPT_CHARACTERS);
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
