package mpigrade.classroom.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.util.Json;
import org.jspecify.annotations.Nullable;

/**
 * The copy of a hand-in that an output folder keeps.
 *
 * @param source the class folder or download that the hand-in came from
 * @param superseded the checksums of the student's earlier hand-ins that came from other sources
 */
record StoredHandIn(
        String id,
        String name,
        @Nullable String lmsId,
        Format format,
        boolean late,
        @Nullable String feedbackPrefix,
        @Nullable String doubt,
        List<HandIn.Skipped> skipped,
        String source,
        List<String> superseded,
        SortedMap<String, byte[]> files) {

    private static final int MOST_BYTES_A_FILE = (1 << 20) + 1;
    private static final int MOST_BYTES_A_STUDENT = 32 << 20;

    static StoredHandIn read(Path file) throws IOException {
        return Json.MAPPER.readValue(file.toFile(), StoredHandIn.class);
    }

    static StoredHandIn of(HandIn handIn, Format format, String origin) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        List<HandIn.Skipped> skipped = new ArrayList<>(handIn.skipped());
        long room = MOST_BYTES_A_STUDENT;
        for (Map.Entry<String, Path> file : handIn.files().entrySet()) {
            byte[] bytes = room > 0 ? code(file.getValue()) : null;
            if (bytes == null) {
                skipped.add(new HandIn.Skipped(file.getKey(), "it was not kept from the earlier batch", true));
            } else {
                files.put(file.getKey(), bytes);
                room -= bytes.length;
            }
        }
        return new StoredHandIn(
                handIn.id(),
                handIn.name(),
                handIn.lmsId(),
                format,
                handIn.late(),
                handIn.feedbackPrefix(),
                handIn.doubt(),
                skipped,
                origin,
                new ArrayList<>(),
                files);
    }

    /** As much of a file as grading can depend on; null if it cannot be read. */
    static byte @Nullable [] code(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES_A_FILE);
        } catch (IOException unreadable) {
            return null;
        }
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

    String checksum() {
        CRC32C checksum = new CRC32C();
        String about =
                name + format + late + feedbackPrefix + doubt + skipped + (format == Format.FOLDERS ? source : "");
        checksum.update((about + files.keySet()).getBytes(UTF_8));
        files.values().forEach(checksum::update);
        return Long.toHexString(checksum.getValue());
    }
}
