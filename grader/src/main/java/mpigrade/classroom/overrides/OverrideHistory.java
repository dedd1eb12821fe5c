package mpigrade.classroom.overrides;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import mpigrade.util.Json;

/**
 * Remembers which version of a student's source each override was first applied to, so that a later batch can tell when
 * the source has changed. Rows that a batch does not use are remembered too: it may grade only some of the exercises.
 */
final class OverrideHistory {
    private final Path file;
    private final Map<String, String> sourceByRow = new ConcurrentSkipListMap<>();

    OverrideHistory(Path file) {
        this.file = file;
    }

    static OverrideHistory read(Path file) {
        OverrideHistory history = new OverrideHistory(file);
        if (Files.exists(file)) {
            try {
                Json.MAPPER
                        .readTree(file.toFile())
                        .forEachEntry((row, source) -> history.sourceByRow.put(row, source.asText()));
            } catch (IOException e) {
                throw new InputException(
                        file + " cannot be read. Delete it to take every override as made for the present sources.", e);
            }
        }
        return history;
    }

    boolean hasApplied(OverrideRow row) {
        return sourceByRow.containsKey(Hashes.sha256(row.content()));
    }

    /** A row seen for the first time is taken to be about this source. */
    boolean isStale(OverrideRow row, String sourceHash) {
        return !sourceByRow
                .computeIfAbsent(Hashes.sha256(row.content()), unseen -> sourceHash)
                .equals(sourceHash);
    }

    void save() throws IOException {
        if (!sourceByRow.isEmpty()) {
            Json.write(file, sourceByRow);
        }
    }
}
