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
import mpigrade.intake.ClassReader;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.util.InputException;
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

    /**
     * That release did not record a hand-in's date or number. They are read from its download, if that is still where it
     * was, with the same sources. {@code downloads} holds those that have been read already, by path.
     */
    HandIn restore(Scratch scratch, Map<String, List<HandIn>> downloads) throws IOException {
        if (format != Format.FOLDERS && format != Format.MOODLE) {
            Path unpacked = scratch.newFolder("earlier");
            String version = new HandInFiles(files, List.of()).version();
            for (HandIn again : downloads.computeIfAbsent(source, path -> readAgain(Path.of(path), unpacked))) {
                if (again.id().equals(id)
                        && new HandInFiles(HandInFiles.of(again).contents(), List.of())
                                .version()
                                .equals(version)) {
                    return again;
                }
            }
        }
        Path copies = scratch.newFolder("kept");
        SortedMap<String, Path> paths = new TreeMap<>();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            paths.put(entry.getKey(), Files.write(copies.resolve("" + paths.size()), entry.getValue()));
        }
        return new HandIn(
                id, name, lmsId, late, feedbackPrefix, paths, skipped, doubt, Set.of(), new TreeMap<>(), null);
    }

    private static List<HandIn> readAgain(Path download, Path unpacked) {
        try {
            return ClassReader.read(download, unpacked, Set.of()).handIns();
        } catch (InputException goneOrChanged) {
            return List.of();
        }
    }
}
