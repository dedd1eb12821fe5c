package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What of the machine a sandbox may read. */
final class VisibleFiles {
    static final List<String> PROGRAMS = List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");
    private static final String SETTINGS = "alternatives|ld\\.so\\.cache|openmpi.*|pmix.*|java.*|python3.*";

    private VisibleFiles() {}

    /** The system's programs and libraries, and the few settings that the toolchain reads. */
    static List<Path> system() throws IOException {
        try (Stream<Path> settings = Files.list(Path.of("/etc"))) {
            return Stream.concat(
                            PROGRAMS.stream().map(Path::of),
                            settings.filter(
                                    path -> path.getFileName().toString().matches(SETTINGS)))
                    .filter(Files::exists)
                    .toList();
        }
    }

    /** The real paths of those that exist. */
    static List<Path> real(Collection<Path> paths) throws IOException {
        List<Path> real = new ArrayList<>();
        for (Path path : paths) {
            if (Files.exists(path)) {
                real.add(path.toRealPath());
            }
        }
        return real.stream().distinct().toList();
    }

    /**
     * The parts of a folder that hold no secret. Landlock can only allow, so /usr with a course in /usr/local/course
     * becomes everything else in /usr, and everything else in /usr/local. All paths must be real.
     */
    static List<Path> around(List<Path> secrets, Path folder) throws IOException {
        if (secrets.stream().noneMatch(secret -> secret.startsWith(folder) && !secret.equals(folder))) {
            return List.of(folder);
        }
        List<Path> parts = new ArrayList<>();
        try (Stream<Path> entries = Files.isReadable(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path entry : entries.toList()) {
                if (!secrets.contains(entry) && !Files.isSymbolicLink(entry)) {
                    parts.addAll(around(secrets, entry));
                }
            }
        }
        return parts;
    }
}
