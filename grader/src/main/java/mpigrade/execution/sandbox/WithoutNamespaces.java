package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import mpigrade.util.Permissions;
import org.apache.commons.io.file.PathUtils;

/** Where namespaces are forbidden: an unprivileged user for each sandbox or, for trusted code, only the limits. */
record WithoutNamespaces(boolean changesUser, Path scratch) implements Isolation {
    @Override
    public String name() {
        return changesUser ? "unprivileged-user" : "none";
    }

    @Override
    public boolean countsTasks() {
        return changesUser;
    }

    @Override
    public Path inside(Path box) {
        return box;
    }

    /** Root's home is usually closed to other users, so they get a copy. */
    @Override
    public synchronized Path reach(Path cached) throws IOException {
        if (!changesUser || Permissions.everyoneCanEnter(cached)) {
            return cached;
        }
        Path copy = scratch.resolve(cached.getFileName());
        if (!Files.exists(copy)) {
            PathUtils.copyDirectory(cached, copy, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
            Permissions.letEveryoneRead(copy);
        }
        return copy;
    }

    @Override
    public List<String> enclose(Path box, SandboxNeeds needs) {
        return List.of();
    }
}
