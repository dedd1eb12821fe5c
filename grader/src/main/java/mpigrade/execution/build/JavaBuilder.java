package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.JavaSource;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.model.run.SourceLines;
import mpigrade.util.Once;

/** Java, with Open MPI's own bindings. */
final class JavaBuilder implements Builder, AutoCloseable {
    private final Toolchain toolchain;
    private final Sandboxes sandboxes;
    private final boolean tuned;
    private final Supplier<JavaRuntime> runtime;
    private final WarmCompiler compiler;

    JavaBuilder(Toolchain toolchain, Sandboxes sandboxes, boolean tuned) {
        this.toolchain = toolchain;
        this.sandboxes = sandboxes;
        this.tuned = tuned;
        this.runtime = new Once<>(() -> JavaRuntime.prepare(toolchain));
        this.compiler = new WarmCompiler(runtime, sandboxes);
    }

    @Override
    public List<Path> folders(Submission submission, Build build) {
        List<Path> folders = new ArrayList<>(toolchain.folders(Language.JAVA));
        folders.add(runtime.get().folder());
        return folders;
    }

    @Override
    public Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException {
        Path classes = sandbox.put("classes", compiler.compile(submission, flags(build.of(Language.JAVA))));
        List<String> command =
                runtime.get().rankCommand(sandboxes.reach(runtime.get().folder()), classes, tuned);
        // The rest of a rank's memory is for the JVM itself and for MPI.
        command.add("-Xmx" + sandbox.limits().memoryMebibytes() * 3 / 4 + "m");
        command.add("-Djava.library.path=" + toolchain.mpi().libraries());
        command.add("-Djava.io.tmpdir=" + sandbox.path(Sandbox.RUN));
        command.add(JavaSource.mainClass(submission.main()));
        return new Program(command, Map.of(), records -> new SourceLines(submission));
    }

    private static List<String> flags(Build.Options options) {
        List<String> flags = new ArrayList<>(options.flags());
        if (options.standard() != null) {
            flags.addAll(List.of("--release", options.standard()));
        }
        return flags;
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
