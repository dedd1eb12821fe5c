package mpigrade.util;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/** Under root, submissions run as another user, who must be able to read their tools whatever the umask. */
public final class Permissions {
    private Permissions() {}

    public static void set(Path path, String permissions) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }

    public static void letEveryoneRead(Path tree) throws IOException {
        try (Stream<Path> paths = Files.walk(tree)) {
            for (Path path : paths.filter(each -> !Files.isSymbolicLink(each)).toList()) {
                set(path, Files.isExecutable(path) ? "rwxr-xr-x" : "rw-r--r--");
            }
        }
    }

    public static boolean everyoneCanEnter(Path folder) throws IOException {
        for (Path step = folder.toRealPath(); step != null; step = step.getParent()) {
            if (!Files.getPosixFilePermissions(step).contains(PosixFilePermission.OTHERS_EXECUTE)) {
                return false;
            }
        }
        return true;
    }
}
