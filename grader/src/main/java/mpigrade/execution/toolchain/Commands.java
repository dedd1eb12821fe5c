package mpigrade.execution.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import mpigrade.util.GraderException;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;
import org.apache.commons.exec.launcher.CommandLauncherFactory;
import org.apache.commons.lang3.StringUtils;

/** Finds and runs the machine's own programs. Submissions run in a sandbox instead. */
public final class Commands {
    private Commands() {}

    /** Every program of that name on the PATH, in order. */
    public static List<Path> findAll(String name) {
        if (name.contains("/")) {
            return Files.isExecutable(Path.of(name)) ? List.of(Path.of(name).toAbsolutePath()) : List.of();
        }
        return Arrays.stream((System.getenv().getOrDefault("PATH", "") + ":/usr/bin:/bin").split(":", -1))
                .filter(folder -> folder.startsWith("/"))
                .map(folder -> Path.of(folder, name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .distinct()
                .toList();
    }

    public static Optional<Path> find(String name) {
        return findAll(name).stream().findFirst();
    }

    /** What the command prints. If it fails, the exception carries the end of its complaint. */
    public static String output(Path folder, List<String> command) {
        return output(folder, command, variable -> false);
    }

    /** {@code withheld} picks the environment variables that the command is not to see. */
    public static String output(Path folder, List<String> command, Predicate<String> withheld) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        DefaultExecutor executor = DefaultExecutor.builder()
                .setWorkingDirectory(folder)
                .setExecuteStreamHandler(new PumpStreamHandler(out, errors))
                .get();
        executor.setWatchdog(
                ExecuteWatchdog.builder().setTimeout(Duration.ofMinutes(10)).get());
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        environment.keySet().removeIf(withheld);
        try {
            executor.execute(commandLine(command), environment);
            return out.toString(UTF_8);
        } catch (IOException e) {
            String complaint = StringUtils.right(
                    (errors.size() > 0 ? errors : out).toString(UTF_8).strip(), 1500);
            throw new GraderException(
                    command.get(0) + " failed: " + StringUtils.defaultIfEmpty(complaint, e.getMessage()), e);
        }
    }

    public static String output(List<String> command) {
        return output(Path.of("/"), command);
    }

    /** Starts a process to talk to through its standard streams, with nothing of the caller's environment. */
    public static Process start(List<String> command, Map<String, String> environment) throws IOException {
        return CommandLauncherFactory.createVMLauncher().exec(commandLine(command), environment, Path.of("/"));
    }

    private static CommandLine commandLine(List<String> command) {
        return new CommandLine(command.get(0))
                .addArguments(command.subList(1, command.size()).toArray(String[]::new), false);
    }
}
