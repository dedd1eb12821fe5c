package mpigrade.cli;

import java.nio.file.Path;

/** Where this copy of the grader lies, as grade.sh tells it. */
final class Installation {
    /** The folder with grade.sh and the bundled course. */
    static final Path HOME = Path.of(System.getProperty("mpigrade.home", ".")).toAbsolutePath();

    static final Path SCRIPT = HOME.resolve("grade.sh");

    static final Path JAR = Path.of(System.getProperty("java.class.path"));

    private Installation() {}
}
