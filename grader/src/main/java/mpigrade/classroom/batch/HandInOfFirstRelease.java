package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.util.Json;
import org.jspecify.annotations.Nullable;

/** How release 1.0.0 kept a student's one hand-in: as a JSON file, with the sources inside it. */
record HandInOfFirstRelease(
        String id,
        String name,
        @Nullable String lmsId,
        Format format,
        boolean late,
        @Nullable String feedbackPrefix,
        @Nullable String doubt,
        List<HandIn.Skipped> skipped,
        String source,
        SortedMap<String, byte[]> files) {

    static List<HandInOfFirstRelease> readAll(Path folder) throws IOException {
        List<HandInOfFirstRelease> all = new ArrayList<>();
        try (Stream<Path> listed = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : listed.filter(each -> each.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                all.add(Json.MAPPER.readValue(file.toFile(), HandInOfFirstRelease.class));
            }
        }
        return all;
    }

    HandIn restore(Scratch scratch) throws IOException {
        Path copies = scratch.newFolder("kept");
        SortedMap<String, Path> paths = new TreeMap<>();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            paths.put(entry.getKey(), Files.write(copies.resolve("" + paths.size()), entry.getValue()));
        }
        return new HandIn(
                id, name, lmsId, late, feedbackPrefix, paths, skipped, doubt, Set.of(), new TreeMap<>(), null);
    }
}
