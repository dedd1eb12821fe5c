package mpigrade.execution.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import mpigrade.util.Permissions;
import org.apache.commons.io.IOUtils;

/** The grader's temporary folder. One that a killed grader left behind is removed by the next. */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = "mpigrade-scratch-";
    /** In containers, one grader after another has the same process id. */
    private static final String OUR_PREFIX = PREFIX + Long.toHexString(System.nanoTime()) + "-";

    private static final int MOST_TRIES = 100;
    private static final long LEAST_FREE_BYTES = 8 << 20;

    private final Path folder;
    private volatile boolean closed;
    private final FileChannel lock;

    public Scratch() throws IOException {
        folder = Files.createTempDirectory(OUR_PREFIX).toRealPath();
        lock = FileChannel.open(folder.resolve("locking"), CREATE, WRITE);
        lock.lock();
        Files.move(folder.resolve("locking"), folder.resolve("lock"));
        Permissions.set(folder, "rwx--x--x");
        removeAbandoned();
        Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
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
                if (!other.getFileName().toString().startsWith(OUR_PREFIX) && isAbandoned(other, self)) {
                    delete(other);
                }
            }
        }
    }

    private static boolean isAbandoned(Path other, UserPrincipal self) {
        try {
            if (!Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(self)) {
                return false;
            }
            // A living grader has its lock before it has anything else. Without one, a removal was cut short.
            String[] names = Objects.requireNonNullElse(other.toFile().list(), new String[0]);
            boolean used = Stream.of(names).anyMatch(name -> !name.startsWith("lock"));
            try (FileChannel theirs = FileChannel.open(other.resolve("lock"), WRITE, LinkOption.NOFOLLOW_LINKS)) {
                return theirs.tryLock() != null;
            } catch (NoSuchFileException noLock) {
                return used;
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            return false;
        }
    }

    /**
     * After Ctrl-C the other threads go on, and would make the folder anew to write sources into it. So a plain file
     * takes its place until the very end.
     */
    private void interrupt() {
        closed = true;
        for (int tries = 0; tries < MOST_TRIES && !Files.isRegularFile(folder); tries++) {
            delete(folder);
            try {
                Files.createFile(folder).toFile().deleteOnExit();
            } catch (IOException writtenMeanwhile) {
                // Then it is removed again.
            }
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
        } catch (IOException | DirectoryIteratorException leftForLater) {
            // Temporary files are no reason to fail a grade.
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            delete(folder);
        }
        IOUtils.closeQuietly(lock);
    }
}
