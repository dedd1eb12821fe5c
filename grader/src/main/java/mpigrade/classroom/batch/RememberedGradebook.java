package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.classroom.gradebook.Gradebook;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.util.Json;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the gradebook that was last given. A batch without --gradebook fills none, but still needs to know who is in
 * the class, who is in a group, and who has an extension.
 */
final class RememberedGradebook {
    private static final String COPY = "gradebook.json";

    private record Stored(String column, String text) {}

    private RememberedGradebook() {}

    static @Nullable Gradebook read(OutFolder out, Scratch scratch) throws IOException {
        if (!Files.exists(out.state(COPY))) {
            return null;
        }
        Stored stored = Json.MAPPER.readValue(out.state(COPY).toFile(), Stored.class);
        Path file = Files.writeString(scratch.newFolder("gradebook").resolve("gradebook.csv"), stored.text());
        return Gradebook.read(file, stored.column());
    }

    static void save(OutFolder out, Gradebook gradebook) throws IOException {
        Json.write(out.state(COPY), new Stored(gradebook.column(), gradebook.text()));
    }
}
