package mpigrade.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.model.SourceFile;
import mpigrade.util.Blob;
import mpigrade.util.InputException;

/** Reads a course's folders. A folder that is not there is empty. */
final class CourseFiles {
    /** Half of a run's disk is left for the program. */
    private static final int MOST_MEBIBYTES = Limits.DISK_MEBIBYTES / 2;

    private CourseFiles() {}

    /** The names, less the extension, of the YAML files in a folder. */
    static List<String> yamlNames(Path folder) {
        List<String> names = files(folder, 1).stream()
                .map(file -> file.getFileName().toString())
                .toList();
        names.stream().filter(name -> name.endsWith(".yml")).findFirst().ifPresent(name -> {
            throw new InputException(folder.resolve(name) + ": Rename this file to end in .yaml.");
        });
        return names.stream()
                .filter(name -> name.endsWith(".yaml"))
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .toList();
    }

    /** Those in the folder itself, and in its src, where a project keeps them. */
    static List<Path> programs(Path folder) {
        return Stream.concat(files(folder, 1).stream(), files(folder.resolve("src"), Integer.MAX_VALUE).stream())
                .filter(file -> Language.ofFile(file.toString()).isPresent())
                .toList();
    }

    static List<SourceFile> sources(Path folder) {
        return programs(folder).stream()
                .map(file -> SourceFile.of(folder.relativize(file).toString(), bytes(file)))
                .toList();
    }

    static SourceFile source(Path file) {
        return SourceFile.of(file.getFileName().toString(), bytes(file));
    }

    static SortedMap<String, byte[]> data(Path folder) {
        List<Path> files = files(folder, Integer.MAX_VALUE);
        refuseLarge(
                folder, files.stream().mapToLong(file -> file.toFile().length()).sum());
        SortedMap<String, byte[]> data = new TreeMap<>();
        files.forEach(file -> data.put(folder.relativize(file).toString(), bytes(file)));
        return Collections.unmodifiableSortedMap(data);
    }

    /** Reads none of the files yet, so they may be of any size. */
    static SortedMap<String, Blob> blobs(Path folder) {
        SortedMap<String, Blob> blobs = new TreeMap<>();
        files(folder, Integer.MAX_VALUE)
                .forEach(file -> blobs.put(folder.relativize(file).toString(), Blob.of(file)));
        return blobs;
    }

    private static byte[] bytes(Path file) {
        try {
            refuseLarge(file, Files.size(file));
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static void refuseLarge(Path path, long bytes) {
        if (bytes > (long) MOST_MEBIBYTES << 20) {
            throw new InputException(path + ": This is larger than " + MOST_MEBIBYTES + " MiB. Make it smaller.");
        }
    }

    /** Sorted, and without the hidden files that editors and file managers leave. */
    private static List<Path> files(Path folder, int depth) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> Files.isRegularFile(path) && !("/" + folder.relativize(path)).contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(folder, e);
        }
    }

    private static InputException unreadable(Path path, Exception cause) {
        return new InputException(
                path + ": This cannot be read. Check that it exists and that you may read it.", cause);
    }
}
