package mpigrade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Commands;

/** Debian 12 systems for tests, made with mmdebstrap and kept from one run of the tests to the next. */
public final class DebianRoots {
    private DebianRoots() {}

    /** A name that ends in .tar gives an archive, and any other a folder. */
    public static Path make(String name, String... options) {
        Cache cache = new Cache(Cache.ofUser().root().resolveSibling("mpigrade-test-roots"));
        List<String> command = new ArrayList<>(List.of("mmdebstrap", "--quiet"));
        command.addAll(List.of(options));
        command.addAll(List.of("bookworm", name));
        return cache.built("debian", command, folder -> Commands.output(folder, command))
                .resolve(name);
    }
}
