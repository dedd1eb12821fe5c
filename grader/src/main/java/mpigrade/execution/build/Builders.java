package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.source.CombinedProgram;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;

/** Builds a submission in any language, together with the course's files. */
public final class Builders implements AutoCloseable {
    private final Toolchain toolchain;
    private final boolean tuned;
    private final JavaBuilder java;

    public Builders(Toolchain toolchain, Sandboxes sandboxes, boolean tuned) {
        this.toolchain = toolchain;
        this.tuned = tuned;
        this.java = new JavaBuilder(toolchain, sandboxes, tuned);
    }

    /** What the sandbox must see. */
    public List<Path> folders(Submission submission, Build build) throws IOException {
        return builder(submission, build).folders(CombinedProgram.of(submission, build), build);
    }

    public Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException {
        Program program;
        try {
            program = buildAlone(submission, build, sandbox);
        } catch (CompileException failure) {
            requireWorkingOptions(submission.language(), build, sandbox);
            throw failure;
        }
        // There are more threads than cores, so one that spins while it waits would hold up the others.
        return build.threads() == 0
                ? program
                : program.with(Map.of("OMP_NUM_THREADS", "" + build.threads(), "OMP_WAIT_POLICY", "passive"));
    }

    private Program buildAlone(Submission submission, Build build, Sandbox sandbox)
            throws CompileException, IOException {
        Submission whole = CombinedProgram.of(submission, build);
        sandbox.put(Builder.SOURCES, FileLayout.of(whole));
        return builder(submission, build).build(whole, build, sandbox);
    }

    /** A library that the machine lacks, or a flag that its compiler refuses, is not the student's fault. */
    private void requireWorkingOptions(Language language, Build build, Sandbox sandbox) throws IOException {
        if (language != Language.PYTHON && build.of(language).needsChecking()) {
            try {
                buildAlone(TrialProgram.in(language, build), TrialProgram.build(language, build), sandbox);
            } catch (CompileException failure) {
                throw new GraderException(
                        "This machine cannot build even an empty " + language.title() + " program as the exercise asks."
                                + TrialProgram.advice(build) + "\n" + failure.getMessage(),
                        failure);
            }
        }
    }

    private Builder builder(Submission submission, Build build) {
        // A name in .C is C from Windows, or C++ from Unix.
        boolean cpp = submission.main().path().endsWith(".C")
                && SubmissionSources.mention(submission, "std::", "namespace ", "MPI::");
        Language language = cpp ? Language.CPP : submission.language();
        Build.Project project = build.of(language).project();
        return switch (language) {
            case JAVA -> java;
            case PYTHON -> new PythonBuilder(toolchain, tuned);
            default ->
                project == null
                        ? new NativeBuilder(language, toolchain)
                        : new ProjectBuilder(language, project, toolchain);
        };
    }

    @Override
    public void close() throws IOException {
        java.close();
    }
}
