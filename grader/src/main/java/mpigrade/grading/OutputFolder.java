package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;

/** A generator's or a reference's output as files: stdout.RANK for each rank that printed, and files/PATH. */
final class OutputFolder {
    private static final String FILES = "files/";
    private static final String RANKS = "ranks";

    private OutputFolder() {}

    static Map<String, Blob> contents(RunOutput output) {
        Map<String, Blob> contents =
                new TreeMap<>(Map.of(RANKS, Blob.of(output.stdout().size() + "\n")));
        for (int rank = 0; rank < output.stdout().size(); rank++) {
            if (output.stdout().get(rank).size() > 0) {
                contents.put("stdout." + rank, output.stdout().get(rank));
            }
        }
        output.files().forEach((name, content) -> contents.put(FILES + name, content));
        return contents;
    }

    static void write(Path folder, RunOutput output) throws IOException {
        for (Map.Entry<String, Blob> file : contents(output).entrySet()) {
            file.getValue().copyTo(folder.resolve(file.getKey()));
        }
    }

    static RunOutput read(Path folder) throws IOException {
        int ranks = Integer.parseInt(Files.readString(folder.resolve(RANKS)).strip());
        List<Blob> stdout = IntStream.range(0, ranks)
                .mapToObj(rank -> folder.resolve("stdout." + rank))
                .map(file -> Files.exists(file) ? Blob.of(file) : Blob.EMPTY)
                .toList();
        Map<String, Blob> files = new TreeMap<>();
        Path root = folder.resolve(FILES);
        try (Stream<Path> paths = Files.isDirectory(root) ? Files.walk(root) : Stream.empty()) {
            paths.filter(Files::isRegularFile)
                    .forEach(file -> files.put(root.relativize(file).toString(), Blob.of(file)));
        }
        return new RunOutput(stdout, files, Map.of());
    }
}
