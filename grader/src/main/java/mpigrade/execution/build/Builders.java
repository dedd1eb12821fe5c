package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Language;
import mpigrade.model.Submission;

/** Builds a submission in any language. */
public final class Builders implements AutoCloseable {
    private final Toolchain toolchain;
    private final boolean tuned;
    private final JavaBuilder java;

    public Builders(Toolchain toolchain, Sandboxes sandboxes, boolean tuned) {
        this.toolchain = toolchain;
        this.tuned = tuned;
        this.java = new JavaBuilder(toolchain, sandboxes, tuned);
    }

    /** What the sandbox must see for that language. */
    public List<Path> folders(Language language) throws IOException {
        return of(language).folders();
    }

    public Program build(Submission submission, Sandbox sandbox) throws CompileException, IOException {
        sandbox.put(Builder.SOURCES, SubmissionSources.bytes(submission));
        // A name in .C is C from Windows, or C++ from Unix.
        boolean cpp = submission.main().path().endsWith(".C")
                && SubmissionSources.mention(submission, "std::", "namespace ", "MPI::");
        return of(cpp ? Language.CPP : submission.language()).build(submission, sandbox);
    }

    private Builder of(Language language) {
        return switch (language) {
            case JAVA -> java;
            case PYTHON -> new PythonBuilder(toolchain, tuned);
            default -> new NativeBuilder(language, toolchain);
        };
    }

    @Override
    public void close() throws IOException {
        java.close();
    }
}
