package mpigrade.execution.toolchain;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.model.Build;
import mpigrade.util.GraderException;

/** The machine's make or cmake. */
public record BuildTool(Path program) {
    static BuildTool find(Build.Tool tool) {
        return new BuildTool(Commands.find(tool.command())
                .map(Prefixes::real)
                .orElseThrow(() -> new GraderException("The exercise is built with " + tool.command()
                        + ", which is not installed. On Debian or Ubuntu, run `apt-get install " + tool.command()
                        + "`.")));
    }

    /** What a sandbox must see of it. CMake keeps its modules in such as share/cmake-3.25. */
    public Stream<Path> folders() {
        File[] modules = Prefixes.parent(program)
                .resolveSibling("share")
                .toFile()
                .listFiles((folder, name) -> name.startsWith("cmake"));
        return Stream.of(
                        Stream.of(program),
                        Prefixes.around(program),
                        Stream.of(Objects.requireNonNullElse(modules, new File[0]))
                                .map(File::toPath))
                .flatMap(paths -> paths);
    }
}
