package mpigrade.execution.toolchain;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.util.AtomicFile;
import mpigrade.util.GraderException;
import mpigrade.util.Hashes;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;

/** The user's cache folder: what is built for this machine, and what its tools said when they were last asked. */
public final class Cache {
    /** Fills an empty folder. */
    public interface Recipe {
        void buildIn(Path folder) throws IOException;
    }

    private final Path root;

    public Cache(Path root) {
        this.root = root.toAbsolutePath();
    }

    public static Cache ofUser() {
        String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return new Cache((chosen.isEmpty() ? Path.of(home, ".cache") : Path.of(chosen)).resolve("mpigrade"));
    }

    public Path root() {
        return root;
    }

    /** The folder that the recipe fills, built once for each set of inputs, even when two graders start at once. */
    public Path built(String name, List<String> inputs, Recipe recipe) {
        Path folder = root.resolve(name + "-" + key(inputs));
        if (!Files.exists(folder.resolve(".complete"))) {
            // A file lock belongs to the whole process, so threads need a lock of their own.
            synchronized (folder.toString().intern()) {
                build(folder, recipe);
            }
        }
        return folder;
    }

    // Built in place, because a class-data archive holds the path of its jar.
    private void build(Path folder, Recipe recipe) {
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(root).resolve(folder.getFileName() + ".lock"), CREATE, WRITE)) {
            lock.lock();
            if (!Files.exists(folder.resolve(".complete"))) {
                FileUtils.deleteDirectory(folder.toFile());
                recipe.buildIn(Files.createDirectory(folder));
                Permissions.letEveryoneRead(folder);
                Files.createFile(folder.resolve(".complete"));
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** The lines that the command printed before, unless it, or a file that a line names, has changed since. */
    public Optional<List<String>> remembered(List<String> command) {
        try {
            List<String> lines = Files.readAllLines(answerFile(command));
            List<String> answer = lines.subList(1, lines.size());
            return lines.get(0).equals(stamps(command, answer)) ? Optional.of(answer) : Optional.empty();
        } catch (IOException neverAsked) {
            return Optional.empty();
        }
    }

    public List<String> answer(List<String> command) {
        return remembered(command).orElseGet(() -> {
            List<String> answer = Commands.output(command).lines().toList();
            try {
                AtomicFile.write(answerFile(command), stamps(command, answer) + "\n" + String.join("\n", answer));
            } catch (IOException e) {
                throw unusable(e);
            }
            return answer;
        });
    }

    public void forgetAnswers() {
        FileUtils.deleteQuietly(root.resolve("answers").toFile());
    }

    /** Changes when the file is replaced. */
    public static String stamp(Path path) {
        File file = path.toFile();
        return path + "@" + file.lastModified() + "+" + file.length();
    }

    private Path answerFile(List<String> command) {
        Stream<String> variables = Stream.of("PYTHONPATH", "LD_LIBRARY_PATH", "OMPI_CC", "OMPI_CXX", "OMPI_FC")
                .map(name -> String.valueOf(System.getenv(name)));
        return root.resolve("answers")
                .resolve(key(Stream.concat(command.stream(), variables).toList()));
    }

    private static String stamps(List<String> command, List<String> answer) {
        return Stream.concat(command.stream(), answer.stream())
                .filter(text -> text.startsWith("/"))
                .map(file -> stamp(Path.of(file)))
                .collect(Collectors.joining(" "));
    }

    private static String key(List<String> inputs) {
        return Hashes.sha256(inputs.toArray(String[]::new)).substring(0, 16);
    }

    private GraderException unusable(IOException cause) {
        return new GraderException(
                "The cache folder " + root + " cannot be written (" + cause
                        + "). Set XDG_CACHE_HOME to a folder of yours that has room.",
                cause);
    }
}
