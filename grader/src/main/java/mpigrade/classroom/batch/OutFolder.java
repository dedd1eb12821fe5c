package mpigrade.classroom.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import mpigrade.model.result.Report;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Json;
import mpigrade.util.Permissions;
import org.jspecify.annotations.Nullable;

/** The folder that a batch writes. It is locked against a second batch, and knows which files in it the grader wrote. */
public final class OutFolder implements AutoCloseable {
    /** The folder inside it that only the grader reads. */
    public static final String STATE = ".mpigrade";

    /** The stored results, inside {@link #STATE}. */
    public static final String RESULTS = "results";

    private final Path folder;
    private final FileChannel lock;
    private final HandEdits edits;
    private final Set<String> ours = new TreeSet<>();

    public OutFolder(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException("--out " + folder + " is a file; it must be a folder.");
        }
        this.folder = folder;
        if (!Files.exists(folder.resolve(STATE))) {
            Permissions.set(Files.createDirectories(folder.resolve(STATE)), "rwxrwx---");
        }
        this.lock = FileChannel.open(state("lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new InputException("Another batch is writing " + folder + ". Wait for it, or choose another --out.");
        }
        this.edits = new HandEdits(folder, state("checksums.json"));
        if (Files.exists(state("written"))) {
            ours.addAll(Files.readAllLines(state("written")));
        }
    }

    public Path path() {
        return folder;
    }

    public Path state(String name) {
        return folder.resolve(STATE).resolve(name);
    }

    /** The report of the last finished batch, if there is one. */
    @Nullable
    Report earlierReport() throws IOException {
        Path file = folder.resolve(Outputs.REPORT);
        return ours.contains(Outputs.REPORT) && Files.exists(file)
                ? Json.MAPPER.readValue(file.toFile(), Report.class)
                : null;
    }

    /** Takes these names, before any is written; a file of someone else's with such a name stops the batch. */
    void claim(Collection<String> names) throws IOException {
        for (String name : names) {
            if (!ours.contains(name) && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(
                        folder.resolve(name) + " was not written by the grader, which would replace it."
                                + " Move it, or choose another --out.");
            }
        }
        if (ours.addAll(names)) {
            saveNames();
        }
    }

    /** Leaves a file alone if it has that content already. */
    synchronized void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        byte[] bytes = text.getBytes(UTF_8);
        if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
            edits.setAsideIfEdited(name);
            AtomicFile.write(file, out -> out.write(bytes));
        }
        edits.wrote(name, bytes);
    }

    /** Removes the other files that the grader wrote earlier, and any half-written ones that a killed batch left. */
    void keepOnly(Set<String> names) throws IOException {
        Path real = folder.toRealPath();
        List<String> outdated =
                ours.stream().filter(name -> !names.contains(name)).toList();
        for (String name : outdated) {
            Path file = real.resolve(name).normalize();
            if (file.startsWith(real)) {
                edits.setAsideIfEdited(name);
                Files.deleteIfExists(file);
            }
        }
        edits.save();
        if (ours.removeAll(outdated)) {
            saveNames();
        }
        for (Path place : List.of(folder, folder.resolve("feedback"), state(""), state(RESULTS), state("versions"))) {
            try (Stream<Path> files = Files.isDirectory(place) ? Files.list(place) : Stream.empty()) {
                for (Path partial : files.filter(file -> file.toString().endsWith(AtomicFile.PARTIAL))
                        .toList()) {
                    Files.deleteIfExists(partial);
                }
            }
        }
    }

    private void saveNames() throws IOException {
        AtomicFile.write(state("written"), String.join("\n", ours));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
