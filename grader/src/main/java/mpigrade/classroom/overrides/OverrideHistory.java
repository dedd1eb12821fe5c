package mpigrade.classroom.overrides;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import mpigrade.util.Json;

/** The hash of the source that each override was first applied to. It forgets no row: a run may see only a few. */
final class OverrideHistory {
    private final Path file;
    private final Map<String, String> sourceByRow = new ConcurrentSkipListMap<>();

    OverrideHistory(Path file) {
        this.file = file;
    }

    static OverrideHistory read(Path file) {
        OverrideHistory ledger = new OverrideHistory(file);
        if (Files.exists(file)) {
            try {
                Json.MAPPER
                        .readTree(file.toFile())
                        .forEachEntry((row, source) -> ledger.sourceByRow.put(row, source.asText()));
            } catch (IOException e) {
                throw new InputException(
                        file + " cannot be read. Delete it to take every override as made for the present sources.", e);
            }
        }
        return ledger;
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
