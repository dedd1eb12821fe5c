package mpigrade.grading;

import java.io.IOException;
import mpigrade.analysis.diagnosis.DeadlockWatcher;
import mpigrade.execution.build.Builders;
import mpigrade.execution.build.CompileException;
import mpigrade.execution.build.Program;
import mpigrade.execution.launch.Launcher;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.SenderOrder;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.SandboxNeeds;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.model.Case;
import mpigrade.model.run.Observation;

/** What it takes to build and run a program, whether a student's or the author's. */
record Workbench(Sandboxes sandboxes, Builders builders, Launcher launcher, Scratch scratch) {
    /** A sandbox that is large enough for each of the task's cases. */
    Sandbox open(Task task) throws IOException {
        return sandboxes.open(
                new SandboxNeeds(builders.folders(task.submission(), task.build()), task.mostRanks(), task.limits()));
    }

    Program build(Task task, Sandbox sandbox) throws CompileException, IOException {
        return builders.build(task.submission(), task.build(), sandbox);
    }

    /** The first order is the one that a program expects least. */
    Observation observe(Sandbox sandbox, Program program, Case given, OutputRequest request) throws IOException {
        return observe(sandbox, program, given, SenderOrder.DOWNWARDS, request);
    }

    Observation observe(Sandbox sandbox, Program built, Case given, SenderOrder order, OutputRequest request)
            throws IOException {
        Program program = built.with(order.environment(given.limits()));
        Observation run = launcher.launch(sandbox, program, given, new DeadlockWatcher(), request);
        // A fault of the program's shows again; a race inside MPI does not.
        return run.failedInFinalize() ? launcher.launch(sandbox, program, given, new DeadlockWatcher(), request) : run;
    }
}
