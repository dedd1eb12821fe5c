package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.util.AtomicFile;
import mpigrade.util.Hashes;
import mpigrade.util.Json;
import mpigrade.util.Printable;
import mpigrade.util.Progress;
import org.apache.commons.io.FilenameUtils;

/** People type grades and comments into the text files that a batch writes. Such a file is set aside, not lost. */
final class HandEdits {
    private final Path folder;
    private final Path memory;
    private final Map<String, Long> checksums = new TreeMap<>();

    HandEdits(Path folder, Path memory) throws IOException {
        this.folder = folder;
        this.memory = memory;
        if (Files.exists(memory)) {
            checksums.putAll(Json.MAPPER.readerForMapOf(Long.class).<Map<String, Long>>readValue(memory.toFile()));
        }
    }

    /** Before the file is replaced or removed. */
    void setAsideIfEdited(String name) throws IOException {
        Path file = folder.resolve(name);
        Long written = checksums.remove(name);
        if (written == null || !Files.isRegularFile(file) || written == Hashes.checksum(Files.readAllBytes(file))) {
            return;
        }
        Path copy = file;
        for (int number = 1; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); number++) {
            copy = folder.resolve(
                    FilenameUtils.removeExtension(name) + ".edited-" + number + "." + FilenameUtils.getExtension(name));
        }
        Files.move(file, copy);
        Progress.say(Printable.line(file + " was edited by hand. That version is now " + copy + "."));
    }

    void wrote(String name, byte[] content) {
        checksums.put(name, Hashes.checksum(content));
    }

    void save() throws IOException {
        AtomicFile.write(memory, out -> Json.MAPPER.writeValue(out, checksums));
    }
}
