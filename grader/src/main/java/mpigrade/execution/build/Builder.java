package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Build;
import mpigrade.model.Submission;

/** Turns a submission in one language, with the course's files already among its sources, into a program. */
public interface Builder {
    /** The folder of a sandbox's input that holds the submission's files. Each run starts with a copy of it. */
    String SOURCES = "sources";

    /** The time that one call of a compiler may take. */
    int SECONDS = 30;

    /** What the sandbox must see. */
    List<Path> folders(Submission submission, Build build) throws IOException;

    Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException;
}
