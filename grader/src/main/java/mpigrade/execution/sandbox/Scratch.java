package mpigrade.execution.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import mpigrade.util.GraderException;
import mpigrade.util.Permissions;
import org.apache.commons.io.IOUtils;

/** The grader's temporary folder. One that a killed grader left behind is removed by the next. */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = "mpigrade-scratch-";
    private static final long LEAST_FREE_BYTES = 8 << 20;

    private final Path folder;
    private volatile boolean closed;
    private final FileChannel lock;

    public Scratch() throws IOException {
        folder = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-")
                .toRealPath();
        lock = FileChannel.open(folder.resolve("locking"), CREATE, WRITE);
        lock.lock();
        Files.move(folder.resolve("locking"), folder.resolve("lock"));
        Permissions.set(folder, "rwx--x--x");
        removeAbandoned();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** On a full disk, a rank dies of SIGBUS when it records. That must not be taken for the student's crash. */
    public void requireRoom() {
        if (folder.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
            throw new GraderException("The disk with " + folder.getParent() + " is full. Make room, or set TMPDIR.");
        }
    }

    /** After Ctrl-C the files vanish under the runs that are left, whose results then mean nothing. */
    public void requireOpen() {
        if (closed) {
            throw new GraderException("Interrupted. The same batch command goes on where this one stopped.");
        }
    }

    Path folder() {
        return folder;
    }

    /** A new folder that only the grader's user can enter. */
    public Path newFolder(String name) throws IOException {
        return Files.createTempDirectory(folder, name);
    }

    private void removeAbandoned() throws IOException {
        UserPrincipal self = Files.getOwner(folder);
        try (DirectoryStream<Path> others = Files.newDirectoryStream(folder.resolve(".."), PREFIX + "*")) {
            for (Path other : others) {
                // Closing any channel to a file drops the process's lock on it, so ours must not be opened.
                if (!other.getFileName()
                                .toString()
                                .startsWith(PREFIX + ProcessHandle.current().pid() + "-")
                        && isAbandoned(other, self)) {
                    delete(other);
                }
            }
        }
    }

    private static boolean isAbandoned(Path other, UserPrincipal self) {
        try (FileChannel theirs = FileChannel.open(other.resolve("lock"), WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(self) && theirs.tryLock() != null;
        } catch (IOException | OverlappingFileLockException notOurs) {
            return false;
        }
    }

    /** Removes all that it can, follows no link, and reopens folders that a submission has closed. */
    static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                Permissions.set(path, "rwx------");
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(Scratch::delete);
                }
            }
            Files.delete(path);
        } catch (IOException leftForLater) {
            // Temporary files are no reason to fail a grade.
        }
    }

    @Override
    public void close() {
        closed = true;
        delete(folder);
        IOUtils.closeQuietly(lock);
    }
}
