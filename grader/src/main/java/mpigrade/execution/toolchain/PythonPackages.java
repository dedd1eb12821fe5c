package mpigrade.execution.toolchain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The folders outside Python's own installation that it imports from: PYTHONPATH, and that of `pip install --user`. */
public record PythonPackages(List<Path> searchPath) {
    public static PythonPackages of(Python python) {
        Stream<Path> chosen = Stream.of(
                        System.getenv().getOrDefault("PYTHONPATH", "").split(":"))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).toAbsolutePath().normalize());
        return new PythonPackages(Stream.concat(chosen, python.packageFolders().stream())
                .filter(folder -> Files.isDirectory(folder) && !python.isOwn(folder))
                .distinct()
                .toList());
    }

    /**
     * What a sandbox must see. A folder that packages were installed into is shown whole. Any other may hold the user's
     * own files, so only the modules that the program imports are.
     */
    public Stream<Path> visibleTo(Set<String> imported) {
        return searchPath.stream()
                .flatMap(folder -> holdsInstalledPackages(folder)
                        ? Stream.of(folder)
                        : imported.stream().flatMap(name -> module(folder, name)));
    }

    private static boolean holdsInstalledPackages(Path folder) {
        return folder.endsWith("site-packages")
                || folder.endsWith("dist-packages")
                || Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                        .anyMatch(name -> name.endsWith(".dist-info"));
    }

    private static Stream<Path> module(Path folder, String name) {
        return Files.isRegularFile(folder.resolve(name).resolve("__init__.py"))
                ? Stream.of(folder.resolve(name))
                : Stream.of(folder.resolve(name + ".py")).filter(Files::isRegularFile);
    }
}
