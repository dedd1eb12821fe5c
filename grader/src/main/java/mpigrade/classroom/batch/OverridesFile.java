package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.classroom.overrides.Overrides;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Printable;
import mpigrade.util.Progress;
import org.jspecify.annotations.Nullable;

/** Which overrides file holds. A decision must not vanish because an option was left off, so the file is remembered. */
final class OverridesFile {
    private final Path folder;
    private final Path memory;
    private final Path file;
    private final Overrides overrides;

    OverridesFile(OutFolder out, @Nullable Path given) throws IOException {
        this.folder = out.path().toRealPath();
        this.memory = out.state("overrides-file");
        Path usual = folder.resolve("overrides.csv");
        boolean remembered = given == null && Files.exists(memory);
        this.file = remembered ? folder.resolve(Files.readString(memory)).normalize() : given == null ? usual : given;
        if (remembered && !Files.exists(file) && !file.equals(usual)) {
            throw new InputException(
                    "The overrides file " + file + ", which an earlier batch used, is gone. Give its new"
                            + " place with --overrides; a file with only the header line drops every decision.");
        }
        if (remembered && Files.exists(usual) && !Files.isSameFile(file, usual)) {
            throw new InputException("There are two overrides files: " + usual + ", and " + file + " from an earlier"
                    + " batch. Put all the rows in one, and name it with --overrides.");
        }
        this.overrides = given != null || Files.exists(file) ? Overrides.read(file) : Overrides.NONE;
    }

    Overrides overrides() {
        return overrides;
    }

    /** Only once its rows have been accepted. */
    void adopt() throws IOException {
        if (Files.exists(file)) {
            Progress.say(Printable.line("Overrides: " + file));
            AtomicFile.write(memory, folder.relativize(file.toRealPath()).toString());
        }
    }
}
