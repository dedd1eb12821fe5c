package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Limits;
import mpigrade.util.GraderException;
import mpigrade.util.Progress;
import mpigrade.util.Shell;

/** Chooses the isolation that the machine allows, and opens sandboxes with it. */
public final class Sandboxes {
    /** What will do where bubblewrap cannot work. */
    public enum Fallback {
        /** A class: students must not see each other. */
        REFUSE,
        /** One person's work. */
        UNPRIVILEGED_USER,
        /** Our own programs. */
        NO_ISOLATION
    }

    /**
     * What a command must protect.
     *
     * @param solutions what no submission may read
     * @param others further folders to hide, if namespaces allow: the class, the reports, the user's home
     * @param reports files that no submission may write
     */
    public record Policy(Fallback fallback, List<Path> solutions, List<Path> others, List<Path> reports) {}

    private static final String MEND =
            " To allow bubblewrap: install it (`grade.sh setup`); on Ubuntu 24.04 or later run"
                    + " `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; in Docker start the container with"
                    + " --privileged. For code that you trust, there is --no-sandbox.";

    private final Isolation isolation;
    private final Path tools;
    private final Scratch scratch;

    private Sandboxes(Isolation isolation, Path tools, Scratch scratch) {
        this.isolation = isolation;
        this.tools = tools;
        this.scratch = scratch;
    }

    public static Sandboxes choose(Policy policy, boolean isolate, Toolchain toolchain, Scratch scratch)
            throws IOException {
        Path tools = toolchain.nativeTools();
        Sandboxes unisolated = new Sandboxes(new WithoutNamespaces(false, scratch.folder()), tools, scratch);
        if (!isolate) {
            return unisolated;
        }
        boolean root = Files.getAttribute(scratch.folder(), "unix:uid").equals(0);
        try {
            List<Path> secrets = real(Stream.of(policy.solutions(), policy.others(), policy.reports()));
            Sandboxes sandboxes = new Sandboxes(new Bubblewrap(toolchain.cache(), root, secrets), tools, scratch);
            sandboxes.tryOut("true");
            return sandboxes;
        } catch (GraderException e) {
            String cause = "The sandbox cannot start here: " + e.getMessage() + ".";
            if (policy.fallback() == Fallback.NO_ISOLATION) {
                Progress.say(cause + " These programs are our own, so they run without it.");
                return unisolated;
            }
            if (policy.fallback() == Fallback.REFUSE || !root) {
                throw new GraderException(cause + MEND, e);
            }
            Sandboxes sandboxes = new Sandboxes(new WithoutNamespaces(true, scratch.folder()), tools, scratch);
            String exposed = sandboxes.tryOut(exposureTest(policy));
            if (!exposed.isEmpty()) {
                throw new GraderException(cause + " An unprivileged user could stand in, but " + exposed + MEND, e);
            }
            return sandboxes;
        }
    }

    private static String exposureTest(Policy policy) throws IOException {
        StringBuilder script = new StringBuilder();
        for (Path solution : real(Stream.of(policy.solutions()))) {
            script.append(complainIf("[ -r \"$p\" ] || [ -x \"$p\" ]", solution, "read", "go-rwx"));
        }
        for (Path report : policy.reports()) {
            script.append(complainIf("[ -w \"$p\" ]", report.toAbsolutePath(), "write", "o-w"));
            Path folder = report.toAbsolutePath().resolveSibling("");
            script.append(complainIf("[ -w \"$p\" ] && [ ! -k \"$p\" ]", folder, "write into", "o-w"));
        }
        return script + "true";
    }

    private static String complainIf(String test, Path path, String verb, String mode) {
        String complaint = "it could " + verb + " " + path + ": run `chmod " + mode + " " + Shell.quote(path) + "`.";
        return "p=" + Shell.quote(path) + "; if " + test + "; then printf '%s\\n' " + Shell.quote(complaint) + "; fi\n";
    }

    private static List<Path> real(Stream<List<Path>> paths) throws IOException {
        List<Path> real = new ArrayList<>();
        for (Path path :
                paths.flatMap(List::stream).distinct().filter(Files::exists).toList()) {
            real.add(path.toRealPath());
        }
        return real;
    }

    private String tryOut(String script) throws IOException {
        try (Sandbox sandbox = open(new SandboxNeeds(List.of(), 1, Limits.DEFAULT))) {
            Outcome outcome = sandbox.run(script, Limits.DEFAULT.seconds(), () -> false);
            if (outcome.status() != 0) {
                throw new GraderException(
                        "No submission can be started (" + outcome.output().strip() + ")." + MEND);
            }
            return outcome.output().strip();
        }
    }

    public String isolation() {
        return isolation.name();
    }

    /** Where sandboxes see a folder of the grader's cache. It must also be among their needs. */
    public Path reach(Path cached) throws IOException {
        return isolation.reach(cached);
    }

    public Sandbox open(SandboxNeeds needs) throws IOException {
        List<Path> named =
                Stream.concat(needs.folders().stream(), Stream.of(tools)).toList();
        List<Path> folders = Stream.concat(named.stream(), real(Stream.of(named)).stream())
                .distinct()
                .toList();
        return new Sandbox(
                isolation, scratch.newFolder("box"), tools, new SandboxNeeds(folders, needs.ranks(), needs.limits()));
    }
}
