package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each node chooses its own isolation, and leaves the name beside the results for the report. */
record NodeIsolations(TaskInstructions.Setup setup) {
    void note(String name) throws IOException {
        Files.writeString(Files.createDirectories(folder()).resolve(name), "");
    }

    String names() {
        String[] names = folder().toFile().list();
        return names == null ? "bubblewrap" : Stream.of(names).sorted().collect(Collectors.joining(" and "));
    }

    private Path folder() {
        return Path.of(setup.results()).resolveSibling("node-isolations");
    }
}
