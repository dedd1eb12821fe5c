package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Sandboxes.Policy;
import mpigrade.execution.toolchain.Commands;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.util.GraderException;
import mpigrade.util.Progress;
import mpigrade.util.Shell;
import org.apache.commons.lang3.StringUtils;

/** Tries the isolations, strongest first, until one starts here and is enough for the command. */
final class IsolationChoice {
    private static final String MEND = "Either allow bubblewrap (`grade.sh setup` installs it; Ubuntu from 24.04 needs"
            + " sudo for it, and a container --privileged), or use Landlock: Linux 6.12 or later, or 6.2 as root."
            + " For code that you trust, there is --no-sandbox.";

    private final Policy policy;
    private final Toolchain toolchain;
    private final Scratch scratch;
    private final Set<String> obstacles = new LinkedHashSet<>();

    IsolationChoice(Policy policy, Toolchain toolchain, Scratch scratch) {
        this.policy = policy;
        this.toolchain = toolchain;
        this.scratch = scratch;
    }

    Sandboxes best() throws IOException {
        Path tools = toolchain.nativeTools();
        boolean root = Files.getAttribute(scratch.folder(), "unix:uid").equals(0);
        List<Path> secrets = VisibleFiles.real(Stream.of(policy.solutions(), policy.others(), policy.reports())
                .flatMap(List::stream)
                .toList());
        try {
            return start(new Bubblewrap(toolchain.cache(), root, secrets));
        } catch (GraderException | IOException e) {
            note("bubblewrap", e);
        }
        for (Isolation isolation : withoutNamespaces(tools, root, secrets)) {
            try {
                return start(isolation);
            } catch (GraderException | IOException e) {
                note(isolation.name(), e);
            }
        }
        String cause = "The sandbox cannot start here. " + String.join(" ", obstacles) + " ";
        if (policy.fallback() != Fallback.NO_ISOLATION) {
            throw new GraderException(cause + MEND);
        }
        Progress.say(cause + "These programs are our own, so they run without it.");
        return new Sandboxes(Isolation.NONE, tools, scratch);
    }

    /** Root may lack the right to change user, as in a container that has dropped its capabilities. */
    private List<Isolation> withoutNamespaces(Path tools, boolean root, List<Path> secrets) {
        int landlock =
                Integer.parseInt(Commands.output(List.of(tools.resolve("warden").toString(), "landlock"))
                        .strip());
        List<Isolation> candidates = new ArrayList<>();
        if (root) {
            candidates.add(new WithoutNamespaces(landlock, true, secrets, scratch.folder()));
        }
        if (landlock > 0) {
            candidates.add(new WithoutNamespaces(landlock, false, secrets, scratch.folder()));
        } else {
            obstacles.add("landlock: this kernel or container does not offer it.");
        }
        return candidates;
    }

    private Sandboxes start(Isolation isolation) throws IOException {
        if (policy.fallback() == Fallback.REFUSE && !isolation.gaps().isEmpty()) {
            throw new GraderException(
                    "not enough for a class, since a program could " + String.join(", and ", isolation.gaps()));
        }
        Sandboxes sandboxes = new Sandboxes(isolation, toolchain.nativeTools(), scratch);
        boolean mayExpose = isolation.showsAllFiles() && policy.fallback() != Fallback.NO_ISOLATION;
        String exposed = sandboxes.tryOut(mayExpose ? exposureTest() : "true");
        if (mayExpose && !exposed.isEmpty()) {
            throw new GraderException(exposed);
        }
        return sandboxes;
    }

    /** A machine that has run out of processes would stop every isolation, and needs other advice. */
    private void note(String name, Exception failure) {
        String reason = StringUtils.stripEnd(String.valueOf(failure.getMessage()), ".");
        if (reason.contains("Resource temporarily unavailable")) {
            throw new GraderException(
                    "No more processes can be started (" + reason + "). Try again when the machine is"
                            + " less busy, or raise `ulimit -u` or the container's --pids-limit.",
                    failure);
        }
        obstacles.add(name + ": " + reason + ".");
    }

    /** A script that complains of each solution that the sandbox can read, and each report that it can write. */
    private String exposureTest() throws IOException {
        StringBuilder script = new StringBuilder();
        for (Path solution : VisibleFiles.real(policy.solutions())) {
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
}
