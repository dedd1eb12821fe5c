package mpigrade.execution.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/** Lends user ids that no account has, one to each sandbox on the machine, so that none can touch another's. */
final class SandboxUsers {
    // Neither Debian nor systemd hands these out, and a container's usual 65,536 ids include them.
    private static final int FIRST = 60_600;
    private static final int LAST = 61_100;

    private static final Map<Integer, FileLock> LENT = new HashMap<>();
    private static @Nullable FileChannel locks;

    private SandboxUsers() {}

    static synchronized int borrow() throws IOException {
        if (locks == null) {
            locks = FileChannel.open(Path.of("/tmp/mpigrade-users.lock"), CREATE, WRITE, NOFOLLOW_LINKS);
        }
        String accounts = Files.readString(Path.of("/etc/passwd"), StandardCharsets.ISO_8859_1);
        for (int user = FIRST; user <= LAST; user++) {
            boolean taken = LENT.containsKey(user) || accounts.contains(":" + user + ":");
            FileLock lock = taken ? null : locks.tryLock(user, 1, false);
            if (lock != null) {
                LENT.put(user, lock);
                return user;
            }
        }
        throw new GraderException("All user ids from " + FIRST + " to " + LAST + " are in use by other sandboxes.");
    }

    static synchronized void giveBack(int user) throws IOException {
        FileLock lock = LENT.remove(user);
        if (lock != null) {
            lock.release();
        }
    }
}
