package mpigrade;

import java.nio.file.Path;
import java.util.List;
import mpigrade.execution.toolchain.Commands;

/** Stand-ins for machines that allow less than this one. Each is a program to put before a command. */
public enum RestrictedMachine {
    NO_NAMESPACES,
    /** Nor namespaces. */
    NO_LANDLOCK;

    public String buildIn(Path folder) {
        String program = folder.resolve(name()).toString();
        String source = Grade.HOME
                .resolve("grader/src/test/resources/sandbox/restricted.c")
                .toString();
        Commands.output(List.of("gcc", "-D" + name(), source, "-o", program));
        return program;
    }
}
