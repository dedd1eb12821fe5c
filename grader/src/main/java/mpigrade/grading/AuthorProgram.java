package mpigrade.grading;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mpigrade.execution.build.CompileException;
import mpigrade.execution.build.Program;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Finding;
import mpigrade.model.Limits;
import mpigrade.model.RunInput;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import org.apache.commons.lang3.StringUtils;

/** A generator, a checker or a reference solution, built in a sandbox of its own. Its failure is the grader's. */
final class AuthorProgram implements AutoCloseable {
    private static final double LEAST_SECONDS = 30;
    private static final int LEAST_MEMORY_MEBIBYTES = 2048;
    private static final int QUOTED_CHARACTERS = 600;

    private final String name;
    private final Workbench workbench;
    private final Sandbox sandbox;
    private final Program program;

    /** {@code name} starts a sentence: "The checker check.py". The task's cases say how large the sandbox must be. */
    AuthorProgram(String name, Task task, Workbench workbench) throws IOException {
        this.name = name;
        this.workbench = workbench;
        this.sandbox = workbench.open(task);
        try {
            this.program = workbench.build(task, sandbox);
        } catch (CompileException e) {
            sandbox.close();
            throw new GraderException(name + " does not build. " + sentence(e.finding()), e);
        } catch (IOException | RuntimeException e) {
            sandbox.close();
            throw e;
        }
    }

    /** One process, with more of everything than a student's run has. */
    static Case toolCase(Case run, List<String> arguments, DataFiles data, Map<String, Blob> files, int diskMebibytes) {
        Limits limits = new Limits(
                Math.max(LEAST_SECONDS, run.limits().seconds()),
                Math.min(diskMebibytes, Limits.MOST_OUTPUT_MEBIBYTES) << 20,
                Math.max(LEAST_MEMORY_MEBIBYTES, run.limits().memoryMebibytes()),
                diskMebibytes);
        return new Case(1, 1, false, arguments, "", data, limits, new RunInput("", null, files, null), false, Map.of());
    }

    Observation observe(Case given, OutputRequest request) throws IOException {
        return workbench.observe(sandbox, program, given, request);
    }

    /** Runs a generator or a checker, which need not use MPI. {@code ranks} is that of the run that it serves. */
    RunOutput runAsTool(Case given, int ranks, OutputRequest request) throws IOException {
        Observation run = workbench
                .launcher()
                .launch(
                        sandbox,
                        program.with(Map.of("RANKS", String.valueOf(ranks))),
                        given,
                        (states, records) -> false,
                        request);
        RankState state = run.ranks().get(0).state();
        if (run.exceeded() != null) {
            throw new GraderException(name + " passed its limit of "
                    + run.exceeded().name().toLowerCase(Locale.ROOT) + ". Mend it, or raise the exercise's limits.");
        }
        if (!state.ended() || state.crashed()) {
            String how = state.signal() != 0 ? "signal " + state.signal() : "exit status " + state.exitStatus();
            String said = (run.stderr().get(0) + run.mpirunOutput()).strip();
            throw new GraderException(name + " failed with " + how + "."
                    + (said.isEmpty() ? "" : " It said: " + StringUtils.right(said, QUOTED_CHARACTERS)));
        }
        return run.output();
    }

    static String sentence(Finding finding) {
        return finding.message()
                + (finding.actual() == null ? "" : " " + StringUtils.left(finding.actual(), QUOTED_CHARACTERS));
    }

    @Override
    public void close() throws IOException {
        sandbox.close();
    }
}
