package mpigrade.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.toolchain.Cache;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Once;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** Keeps what generators and references made, so that each runs once for a whole class, even across Slurm tasks. */
final class OutputCache {
    private static final Duration KEPT_UNUSED = Duration.ofDays(14);

    /** Runs a program, and saves its output in the folder. */
    interface Maker {
        void make(Path folder) throws IOException;
    }

    private final Path root;
    private final Map<String, Supplier<RunOutput>> known = new ConcurrentHashMap<>();

    OutputCache(Cache cache) {
        this.root = folder(cache);
    }

    /** The cache holds hidden inputs and expected outputs, so it is covered up wherever it lies. */
    static Sandboxes.Policy hiddenBy(Sandboxes.Policy policy, Cache cache) {
        List<Path> others = new ArrayList<>(policy.others());
        if (folder(cache).toFile().mkdirs() || Files.isDirectory(folder(cache))) {
            others.add(folder(cache));
        }
        return new Sandboxes.Policy(policy.fallback(), policy.solutions(), others, policy.reports());
    }

    private static Path folder(Cache cache) {
        return cache.root().resolve("outputs");
    }

    /** {@code basis} is all else that decides the output; it is asked for once. A failure is not tried again. */
    RunOutput get(String key, IOSupplier<List<String>> basis, Maker maker) {
        return known.computeIfAbsent(key, absent -> new Once<>(() -> Uncheck.get(() -> load(key, basis.get(), maker))))
                .get();
    }

    private RunOutput load(String key, List<String> basis, Maker maker) throws IOException {
        Permissions.set(Files.createDirectories(root), "rwx------");
        List<String> inputs = Stream.concat(Stream.of(key), basis.stream()).toList();
        Path folder = new Cache(root).built("run", inputs, empty -> {
            removeUnused();
            maker.make(empty);
        });
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
        return OutputFolder.read(folder);
    }

    private void removeUnused() {
        for (File entry : Objects.requireNonNullElse(root.toFile().listFiles(), new File[0])) {
            if (entry.lastModified() < Instant.now().minus(KEPT_UNUSED).toEpochMilli()) {
                FileUtils.deleteQuietly(entry);
            }
        }
    }
}
