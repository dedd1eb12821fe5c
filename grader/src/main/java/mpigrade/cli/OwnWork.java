package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.HandIn;
import mpigrade.intake.HandIns;
import mpigrade.packaging.Handout;

/** The files that a user names on the command line, and how to name them back. */
record OwnWork(List<Path> paths, HandIn handIn, Path unpacked) {
    private static final Path HERE = Path.of("").toAbsolutePath();

    static OwnWork of(List<Path> paths, Scratch scratch) throws IOException {
        List<Path> given = paths.isEmpty() ? List.of(Path.of(".")) : paths;
        Path unpacked = scratch.newFolder("work");
        return new OwnWork(given, HandIns.ofPaths(given, Handout.ownFiles(Installation.HOME), unpacked), unpacked);
    }

    /** What to type for a file of the hand-in; for one that came out of an archive, all that was typed. */
    List<Path> arguments(String path) {
        Path file = onDisk(path);
        return file.startsWith(unpacked) ? paths : List.of(file.startsWith(HERE) ? HERE.relativize(file) : file);
    }

    String inRepository(String path) {
        Path repository = HERE.resolve(System.getenv().getOrDefault("GITHUB_WORKSPACE", ""));
        Path file = onDisk(path);
        return file.startsWith(repository) ? repository.relativize(file).toString() : path;
    }

    private Path onDisk(String path) {
        return Objects.requireNonNullElse(
                handIn.files().get(path), handIn.siblings().getOrDefault(path, unpacked));
    }
}
