package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a submission is kept from the rest of the machine. Each sandbox has a folder on the host, its box. The defaults
 * are those of no isolation at all.
 */
interface Isolation {
    /** Only the limits, for code that is trusted. */
    Isolation NONE = () -> "none";

    /** As the report records it. */
    String name();

    /** What a program could do here but not under bubblewrap, in words that follow "a program could". */
    default List<String> gaps() {
        return List.of("do whatever you can");
    }

    /** Whether each sandbox runs as a user of its own, which takes root. */
    default boolean changesUser() {
        return false;
    }

    /** Whether a program can reach every file that its user can. */
    default boolean showsAllFiles() {
        return true;
    }

    /** Whether the warden can bound one sandbox's processes apart from the caller's. */
    default boolean countsTasks() {
        return false;
    }

    /** Where the sandbox sees its box. */
    default Path inside(Path box) {
        return box;
    }

    /** The folder under which the grader finds what the sandbox sees as /. */
    default Path root(ProcessHandle started) {
        return Path.of("/");
    }

    /** The folders, as the sandbox sees them, that take what it writes to /tmp and /dev/shm. */
    default List<Path> ownTemporaryFolders(Path box) {
        return List.of();
    }

    /** Where the sandbox sees a folder of the grader's cache. */
    default Path reach(Path cached) throws IOException {
        return cached;
    }

    /** What goes before the warden's command. */
    default List<String> enclose(Path box, SandboxNeeds needs) throws IOException {
        return List.of();
    }

    /** What goes after it; see warden.c. */
    default List<String> wardenOptions(Path box, SandboxNeeds needs) throws IOException {
        return List.of();
    }

    /** What every command gets in its environment. */
    default Map<String, String> environment(Path box) {
        return Map.of();
    }
}
