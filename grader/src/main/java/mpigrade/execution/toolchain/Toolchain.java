package mpigrade.execution.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.util.GraderException;
import mpigrade.util.Once;
import org.jspecify.annotations.Nullable;

/**
 * The machine's MPI and languages. Each is looked for when it is first needed, and a lack is a {@link GraderException}
 * that says how to mend it, so a language that is missing stops only its own submissions.
 */
public final class Toolchain {
    private final Cache cache;
    private final Supplier<OpenMpi> mpi;
    private final Supplier<Python> python;
    private final Supplier<JavaBindings> java;
    private final Supplier<Path> nativeTools;
    private final Map<Language, Supplier<Compiler>> compilers = new ConcurrentHashMap<>();

    public Toolchain(Cache cache, @Nullable String chosenMpirun, @Nullable String chosenPython) {
        this.cache = cache;
        this.mpi = new Once<>(() -> OpenMpi.find(chosenMpirun, cache));
        this.python = new Once<>(() -> Python.find(chosenPython, mpi(), cache));
        this.java = new Once<>(() -> JavaBindings.find(mpi(), cache));
        this.nativeTools = new Once<>(() -> NativeTools.build(mpi(), compiler(Language.C), cache));
    }

    public Cache cache() {
        return cache;
    }

    public OpenMpi mpi() {
        return mpi.get();
    }

    public Python python() {
        return python.get();
    }

    public JavaBindings java() {
        return java.get();
    }

    public Compiler compiler(Language language) {
        return compilers
                .computeIfAbsent(language, key -> new Once<>(() -> Compiler.find(key, mpi(), cache)))
                .get();
    }

    public BuildTool buildTool(Build.Tool tool) {
        return BuildTool.find(tool);
    }

    /** The folder with warden, starter, probe.so, python_rank.py and plugins/. */
    public Path nativeTools() {
        return nativeTools.get();
    }

    public boolean has(Language language) {
        try {
            return language == Language.JAVA
                    ? java() != null
                    : !version(language).isEmpty();
        } catch (GraderException lacking) {
            return false;
        }
    }

    public String version(Language language) {
        return switch (language) {
            case JAVA -> JavaBindings.JDK_VERSION;
            case PYTHON -> python().version();
            default -> compiler(language).version();
        };
    }

    /** What a sandbox must see, besides the system's folders and the cache, to build and run that language. */
    public List<Path> folders(Language language) {
        Stream<Path> own =
                switch (language) {
                    case JAVA -> Stream.of(JavaBindings.JDK);
                    case PYTHON -> python().folders();
                    default ->
                        Stream.concat(
                                Prefixes.around(compiler(language).program()),
                                Stream.of(compiler(language).program()));
                };
        return Stream.concat(mpi().folders(), own).toList();
    }
}
