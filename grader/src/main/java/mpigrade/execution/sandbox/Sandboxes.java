package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Limits;
import mpigrade.util.GraderException;

/** Chooses the isolation that the machine allows, and opens sandboxes with it. */
public final class Sandboxes {
    /** What will do where no isolation keeps all of bubblewrap's promises. */
    public enum Fallback {
        /** A class: students must not be able to harm each other. */
        REFUSE,
        /** One person's work: the best that there is, as long as it cuts the network and hides the solutions. */
        UNPRIVILEGED_USER,
        /** Our own programs. */
        NO_ISOLATION
    }

    /**
     * What a command must protect.
     *
     * @param solutions what no submission may read
     * @param others further folders to hide: the class, the reports, the user's home
     * @param reports files that no submission may write
     */
    public record Policy(Fallback fallback, List<Path> solutions, List<Path> others, List<Path> reports) {}

    private final Isolation isolation;
    private final Path tools;
    private final Scratch scratch;

    Sandboxes(Isolation isolation, Path tools, Scratch scratch) {
        this.isolation = isolation;
        this.tools = tools;
        this.scratch = scratch;
    }

    public static Sandboxes choose(Policy policy, boolean isolate, Toolchain toolchain, Scratch scratch)
            throws IOException {
        return isolate
                ? new IsolationChoice(policy, toolchain, scratch).best()
                : new Sandboxes(Isolation.NONE, toolchain.nativeTools(), scratch);
    }

    /** What the script prints in a new sandbox. */
    String tryOut(String script) throws IOException {
        try (Sandbox sandbox = open(new SandboxNeeds(List.of(), 1, Limits.DEFAULT))) {
            Outcome outcome = sandbox.run(script, Limits.DEFAULT.seconds(), () -> false);
            if (outcome.status() != 0) {
                throw new GraderException(outcome.output().strip());
            }
            return outcome.output().strip();
        }
    }

    public String isolation() {
        return isolation.name();
    }

    /** The name, and what falls short of bubblewrap. */
    public String describe() {
        List<String> gaps = isolation.gaps();
        if (gaps.isEmpty() || isolation == Isolation.NONE) {
            return isolation.name();
        }
        return isolation.name()
                + ": enough for check and run, but not for batch. The network is cut, but a program could "
                + String.join(", and ", gaps) + ".";
    }

    /** Where sandboxes see a folder of the grader's cache. It must also be among their needs. */
    public Path reach(Path cached) throws IOException {
        return isolation.reach(cached);
    }

    public Sandbox open(SandboxNeeds needs) throws IOException {
        List<Path> named =
                Stream.concat(needs.folders().stream(), Stream.of(tools)).toList();
        List<Path> folders = Stream.concat(named.stream(), VisibleFiles.real(named).stream())
                .distinct()
                .toList();
        return new Sandbox(
                isolation, scratch.newFolder("box"), tools, new SandboxNeeds(folders, needs.ranks(), needs.limits()));
    }
}
