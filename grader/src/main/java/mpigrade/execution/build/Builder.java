package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Submission;

/** Turns a submission in one language into a program. */
public interface Builder {
    /** The folder of a sandbox's input that holds the submission's sources. */
    String SOURCES = "sources";

    /** The time that a build may take. */
    int SECONDS = 30;

    /** What the sandbox must see. */
    List<Path> folders() throws IOException;

    Program build(Submission submission, Sandbox sandbox) throws CompileException, IOException;
}
