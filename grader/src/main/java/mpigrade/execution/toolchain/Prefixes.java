package mpigrade.execution.toolchain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The parts of an installation that a sandbox must see. Never the whole prefix, which may be someone's home. */
final class Prefixes {
    private static final List<String> PARTS = List.of(
            "bin",
            "lib",
            "lib64",
            "libexec",
            "include",
            "etc",
            "share/openmpi",
            "share/pmix",
            "share/prte",
            "pyvenv.cfg",
            "x86_64-conda-linux-gnu",
            "aarch64-conda-linux-gnu");

    private Prefixes() {}

    static Stream<Path> parts(Path prefix) {
        return prefix.getNameCount() == 0
                ? Stream.empty()
                : PARTS.stream().map(prefix::resolve).filter(Files::exists);
    }

    /** Of the prefix whose bin folder holds the program. */
    static Stream<Path> around(Path program) {
        return parts(parent(parent(real(program))));
    }

    static Path parent(Path path) {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
