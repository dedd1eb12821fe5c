package mpigrade.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.course.Exercise;
import mpigrade.grading.GradingService;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.run.RunOutput;
import mpigrade.util.AtomicFile;
import mpigrade.util.Blob;

/** Writes the folders from which peer.sh runs homework: what an instructor would have prepared once for a term. */
final class PeerRuns {
    private final Path root;
    private final GradingService service;
    private final Map<String, Path> folders = new HashMap<>();

    PeerRuns(Path root, GradingService service) {
        this.root = root;
        this.service = service;
    }

    /** For speed, the loop makes the two runs whose times it would compare. */
    List<Path> of(Exercise exercise, Language language) throws IOException {
        List<Path> runs = new ArrayList<>();
        for (Case listed : exercise.cases()) {
            for (Case usual : listed.timed() ? exercise.speed().cases() : List.of(listed)) {
                Case run = usual.in(language);
                String name = run.fingerprint();
                if (!folders.containsKey(name)) {
                    folders.put(name, write(exercise, service.prepared().withInput(exercise, run), root.resolve(name)));
                }
                runs.add(folders.get(name));
            }
        }
        return runs;
    }

    private Path write(Exercise exercise, Case run, Path folder) throws IOException {
        RunOutput expected = service.prepared().reference(exercise, run);
        Map<String, Blob> files = new HashMap<>(run.inputFiles());
        files.put(".run", Blob.of(run.ranks() + " " + String.join(" ", run.arguments()) + "\n"));
        files.put(".stdin", run.standardInput());
        files.put(
                ".expected",
                Blob.joined(Stream.concat(expected.stdout().stream(), expected.files().values().stream())
                        .toList()));
        for (Map.Entry<String, Blob> file : files.entrySet()) {
            AtomicFile.write(folder.resolve(file.getKey()), file.getValue()::writeTo);
        }
        return folder;
    }
}
