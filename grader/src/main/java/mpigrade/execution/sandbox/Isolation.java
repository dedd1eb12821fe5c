package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How a submission is kept from the rest of the machine. Each sandbox has a folder on the host, its box. */
interface Isolation {
    /** As the report records it. */
    String name();

    /** Whether each sandbox runs as a user of its own, which takes root. */
    boolean changesUser();

    /** Whether the kernel can count one sandbox's processes apart from the caller's. */
    boolean countsTasks();

    /** Where the sandbox sees its box. */
    Path inside(Path box);

    /** The folder under which the grader finds what the sandbox sees as /. */
    default Path root(ProcessHandle started) {
        return Path.of("/");
    }

    /** The machine's usual temporary folders, where the sandbox has its own in their place. */
    default List<Path> ownTemporaryFolders() {
        return List.of();
    }

    /** Where the sandbox sees a folder of the grader's cache. */
    Path reach(Path cached) throws IOException;

    /** What goes before the command of the sandbox's first process. */
    List<String> enclose(Path box, SandboxNeeds needs) throws IOException;
}
