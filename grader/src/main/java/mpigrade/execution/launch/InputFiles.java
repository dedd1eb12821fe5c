package mpigrade.execution.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.execution.build.Builder;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Case;
import mpigrade.model.WorkingFolder;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Permissions;
import mpigrade.util.Shell;
import org.apache.commons.io.FileUtils;

/** Puts one run's input into its sandbox, in place of the last run's. */
final class InputFiles {
    private static final String FOLDER = "case";

    private InputFiles() {}

    static Path stdin(Sandbox sandbox) {
        return sandbox.path(Sandbox.INPUT).resolve(FOLDER).resolve("stdin");
    }

    /** Returns the command that then fills the current folder: the hand-in, less the outputs, and the input on top. */
    static String put(Sandbox sandbox, Case given, List<String> outputs) throws IOException {
        Map<String, Blob> files = given.inputFiles();
        if (files.values().stream().mapToLong(Blob::size).sum() > given.limits().diskBytes()) {
            throw new GraderException("The run's input files alone take more than its "
                    + given.limits().diskMebibytes() + " MiB of disk. Raise diskMebibytes in the exercise's limits.");
        }
        Path folder = sandbox.inputOnHost().resolve(FOLDER);
        FileUtils.deleteDirectory(folder.toFile());
        Files.createDirectories(folder.resolve("files"));
        given.standardInput().copyTo(folder.resolve("stdin"));
        for (Map.Entry<String, Blob> file : files.entrySet()) {
            if (!WorkingFolder.holds(file.getKey())) {
                throw new GraderException(WorkingFolder.outside(file.getKey()));
            }
            file.getValue().copyTo(folder.resolve("files").resolve(file.getKey()));
        }
        Permissions.letEveryoneRead(folder);

        Path sources = sandbox.path(Sandbox.INPUT).resolve(Builder.SOURCES);
        Path inputs = stdin(sandbox).resolveSibling("files");
        Path handIn = sandbox.inputOnHost().resolve(Builder.SOURCES);
        List<String> handedIn = Stream.concat(
                        outputs.stream().filter(name -> Files.exists(handIn.resolve(name))),
                        files.keySet().stream().flatMap(name -> inTheWay(handIn, name)))
                .toList();
        return handedIn.isEmpty()
                ? "cp -R " + Shell.line(List.of(sources + "/.", inputs + "/.", "."))
                : "cp -R " + Shell.quote(sources + "/.") + " . && rm -rf -- " + Shell.line(handedIn) + " && cp -R "
                        + Shell.quote(inputs + "/.") + " .";
    }

    /** What cp could not overwrite: a folder of the student's at the input's path, or a file on the way to it. */
    private static Stream<String> inTheWay(Path handIn, String input) {
        return Stream.iterate(Path.of(input), Objects::nonNull, Path::getParent)
                .filter(path -> path.equals(Path.of(input))
                        ? Files.isDirectory(handIn.resolve(path))
                        : Files.isRegularFile(handIn.resolve(path)))
                .map(Path::toString);
    }
}
