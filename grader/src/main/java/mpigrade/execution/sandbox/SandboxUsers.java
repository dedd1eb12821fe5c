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
import java.util.concurrent.ThreadLocalRandom;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/**
 * Lends user ids that no account has, one to each sandbox, so that none can touch another's. The kernel counts a
 * user's processes across containers, which do not see each other's locks. So ids are drawn at random from very many.
 */
final class SandboxUsers {
    record Range(int first, int count) {}

    /** Above the ranges of directory services and of containers, by systemd's list. */
    private static final Range WIDE = new Range(0x7000_0000, 1 << 27);

    /** For a user namespace with the usual 65,536 ids, where the kernel counts apart from other containers. */
    private static final Range NARROW = new Range(60_600, 500);

    private static final Map<Integer, FileLock> LENT = new HashMap<>();
    private static @Nullable FileChannel locks;

    private SandboxUsers() {}

    static synchronized int borrow() throws IOException {
        if (locks == null) {
            locks = FileChannel.open(Path.of("/tmp/mpigrade-users.lock"), CREATE, WRITE, NOFOLLOW_LINKS);
        }
        String accounts = Files.readString(Path.of("/etc/passwd"), StandardCharsets.ISO_8859_1);
        Range range = range(Proc.read("/proc/self/uid_map"), Proc.read("/proc/self/gid_map"));
        int start = ThreadLocalRandom.current().nextInt(range.count());
        for (int tries = 0; tries < NARROW.count(); tries++) {
            int user = range.first() + (start + tries) % range.count();
            boolean taken = LENT.containsKey(user) || accounts.contains(":" + user + ":");
            FileLock lock = taken ? null : locks.tryLock(user, 1, false);
            if (lock != null) {
                LENT.put(user, lock);
                return user;
            }
        }
        throw new GraderException("All user ids from " + range.first() + " on are in use by other sandboxes.");
    }

    /** Each map is a text as in /proc/self/uid_map. Only the machine's own has all 4,294,967,295 ids. */
    static Range range(String users, String groups) {
        return users.contains("4294967295") && groups.contains("4294967295") ? WIDE : NARROW;
    }

    static synchronized void giveBack(int user) throws IOException {
        FileLock lock = LENT.remove(user);
        if (lock != null) {
            lock.release();
        }
    }
}
