package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Printable;
import mpigrade.util.Progress;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file of the instructor's, such as the overrides. A decision must not vanish because an option was left off, so
 * the results folder remembers which file was given. If none ever was, it is the usual one in that folder.
 */
final class RememberedFile {
    private final String name;
    private final Path folder;
    private final Path memory;
    private final Path file;
    private final boolean inUse;

    /** {@code name} is that of the option and of the usual file, such as "overrides". */
    RememberedFile(OutFolder out, String name, @Nullable Path given) throws IOException {
        this.name = name;
        this.folder = out.path().toRealPath();
        this.memory = out.state(name + "-file");
        Path usual = folder.resolve(name + ".csv");
        boolean remembered = given == null && Files.exists(memory);
        this.file = remembered ? folder.resolve(Files.readString(memory)).normalize() : given == null ? usual : given;
        if (remembered && !Files.exists(file) && !file.equals(usual)) {
            throw new InputException(
                    "The " + name + " file " + file + ", which an earlier batch used, is gone. Give its new"
                            + " place with --" + name + "; a file with only the header line drops every row.");
        }
        if (remembered && Files.exists(usual) && !Files.isSameFile(file, usual)) {
            throw new InputException("There are two " + name + " files: " + usual + ", and " + file + " from an earlier"
                    + " batch. Put all the rows in one, and name it with --" + name + ".");
        }
        this.inUse = given != null || Files.exists(file);
    }

    /** It need not exist unless it is {@link #inUse}. */
    Path path() {
        return file;
    }

    boolean inUse() {
        return inUse;
    }

    /** A file outside the results folder may serve other assignments too. */
    boolean mayBeShared() throws IOException {
        return inUse && !folder.equals(file.toRealPath().getParent());
    }

    /** Call it only once the file's rows have been accepted. */
    void remember() throws IOException {
        if (inUse) {
            Progress.say(Printable.line(StringUtils.capitalize(name) + ": " + file));
            AtomicFile.write(memory, folder.relativize(file.toRealPath()).toString());
        }
    }
}
