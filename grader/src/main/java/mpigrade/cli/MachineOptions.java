package mpigrade.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Sandboxes.Policy;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.execution.toolchain.Commands;
import mpigrade.grading.GradingService;
import mpigrade.grading.Settings;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How programs are run. */
final class MachineOptions {
    @Option(names = "--mpirun", paramLabel = "PATH", description = "The Open MPI to use (default: the PATH's).")
    private @Nullable String mpirun;

    @Option(
            names = "--python",
            paramLabel = "PATH",
            description = "The Python to use (default: the first with mpi4py).")
    private @Nullable String python;

    @Option(names = "--jobs", paramLabel = "N", description = "Programs to run at once (default: by cores and memory).")
    private @Nullable Integer jobs;

    @Option(names = "--plain-launch", description = "Start ranks without the tuning; for unusual MPI installations.")
    private boolean plain;

    @Option(names = "--no-sandbox", description = "Run without isolation. Only for code that you trust.")
    private boolean noSandbox;

    Settings settings() {
        if (jobs != null && jobs < 1) {
            throw new InputException("--jobs must be 1 or more.");
        }
        return new Settings(
                program("--mpirun", mpirun), program("--python", python), !plain, !noSandbox, jobs == null ? 0 : jobs);
    }

    /** The words that choose these settings again. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        words.addAll(mpirun == null ? List.of() : List.of("--mpirun", mpirun));
        words.addAll(python == null ? List.of() : List.of("--python", python));
        words.addAll(plain ? List.of("--plain-launch") : List.of());
        words.addAll(noSandbox ? List.of("--no-sandbox") : List.of());
        return words;
    }

    /** {@code work} is where the students' files lie, and {@code reports} what the command will write. */
    GradingService open(Scratch scratch, Fallback fallback, Path course, List<Path> work, List<Path> reports) {
        return open(settings(), scratch, fallback, course, work, reports);
    }

    static GradingService open(
            Settings settings, Scratch scratch, Fallback fallback, Path course, List<Path> work, List<Path> reports) {
        List<Path> solutions = Stream.of(course, Installation.HOME)
                .filter(root -> root.resolve("reference").toFile().exists())
                .flatMap(root -> Stream.of(root.resolve("reference"), root.resolve("testcases"), root.resolve(".git")))
                .toList();
        List<Path> others = new ArrayList<>(work);
        others.addAll(List.of(course, Installation.HOME));
        others.add(Path.of(Objects.requireNonNullElse(System.getenv("HOME"), "/root")));
        return new GradingService(settings, new Policy(fallback, solutions, others, reports), scratch);
    }

    private static @Nullable String program(String option, @Nullable String name) {
        return name == null
                ? null
                : Commands.find(name)
                        .orElseThrow(() -> new InputException(option + ": there is no program " + name + "."))
                        .toString();
    }
}
