package mpigrade.grading;

import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.Exercise;
import mpigrade.model.DataFiles;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.util.AtomicFile;
import mpigrade.util.Hashes;
import mpigrade.util.Json;
import org.apache.commons.io.FilenameUtils;

/** Each program's results, in a file named by a hash of all that decides them. */
public final class ResultStore {
    private static final ObjectReader READER = Json.MAPPER.readerForListOf(CaseResult.class);

    private final Path folder;
    private final GradingService machine;
    private final String graderBuild;
    private final Map<Language, String> versions = new ConcurrentHashMap<>();

    public ResultStore(Path folder, GradingService machine) throws IOException {
        this.folder = folder;
        this.machine = machine;
        this.graderBuild = ProvenanceRecorder.graderBuild();
    }

    public String key(Task task) {
        List<String> parts = new ArrayList<>(basis(task));
        task.cases().forEach(each -> parts.add(each.fingerprint()));
        task.submission().sources().forEach(file -> parts.addAll(List.of(file.path(), file.sha256())));
        parts.add(new DataFiles(task.submission().attachments()).fingerprint());
        return Hashes.sha256(parts.toArray(String[]::new));
    }

    /** What the program is graded with, in words that can be shown. */
    public List<String> basis(Task task) {
        Exercise exercise = Objects.requireNonNull(task.exercise());
        Language language = task.submission().language();
        String version =
                versions.computeIfAbsent(language, absent -> ProvenanceRecorder.version(machine.toolchain(), absent));
        return List.of(
                "the grader " + graderBuild,
                "Open MPI " + machine.toolchain().mpi().version(),
                language.id() + " " + version,
                "the exercise " + exercise.id() + " " + exercise.fingerprint(),
                machine.settings().tuned() ? "a tuned launch" : "a plain launch",
                machine.settings().isolate() ? "a sandbox" : "no sandbox");
    }

    /** One listing, which costs a network file system less than a look for each key. */
    public Set<String> keys() {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .map(FilenameUtils::getBaseName)
                .collect(Collectors.toSet());
    }

    /** One that is absent or damaged is simply run again. */
    public Optional<List<CaseResult>> read(String key) {
        try {
            return Optional.ofNullable(READER.readValue(Files.readAllBytes(file(key))));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The machine's failures are not kept, so that the next batch tries again. */
    public void write(String key, List<CaseResult> results) throws IOException {
        if (results.stream().noneMatch(result -> result.verdict() == Verdict.GRADER_ERROR)) {
            AtomicFile.write(file(key), out -> Json.MAPPER.writeValue(out, results));
        }
    }

    public void forget(String key) throws IOException {
        Files.deleteIfExists(file(key));
    }

    private Path file(String key) {
        return folder.resolve(key + ".json");
    }
}
