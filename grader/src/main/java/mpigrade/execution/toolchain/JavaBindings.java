package mpigrade.execution.toolchain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import mpigrade.util.Progress;
import mpigrade.util.Resources;

/** Open MPI's Java bindings, for the JDK that runs the grader; {@code folder} holds mpi.jar. */
public record JavaBindings(Path folder) {
    public static final Path JDK = Path.of(System.getProperty("java.home"));
    public static final String JDK_VERSION = System.getProperty("java.runtime.version");

    static JavaBindings find(OpenMpi mpi, Cache cache) {
        if (!Files.isExecutable(JDK.resolve("bin/javac"))) {
            throw new GraderException("The Java in " + JDK + " has no compiler. On Debian or Ubuntu, run"
                    + " `grade.sh setup`; elsewhere, install a JDK of version 17 or later and set JAVA_HOME.");
        }
        if (!Files.exists(mpi.libraries().resolve("libmpi_java.so"))) {
            throw new GraderException("The Open MPI in " + mpi.prefix() + " has no Java bindings (conda-forge's never"
                    + " has). Use Debian's or Ubuntu's package, or one configured with --enable-mpi-java.");
        }
        return new JavaBindings(cache.built("bindings", List.of(mpi.identity(), JDK_VERSION), folder -> {
            Path own = Stream.of(
                            mpi.libraries().resolve("mpi.jar"), mpi.prefix().resolve("share/java/mpi.jar"))
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(null);
            if (own != null) {
                Files.copy(own, folder.resolve("mpi.jar"));
            } else {
                buildFromSourcePackage(mpi, folder);
            }
        }));
    }

    private static void buildFromSourcePackage(OpenMpi mpi, Path folder) {
        Progress.say("Building mpi.jar from the source package of Open MPI " + mpi.version() + " (once).");
        String script = Resources.text("shell/bindings.sh");
        try {
            Commands.output(folder, List.of("/bin/sh", "-c", script, "bindings.sh", JDK.toString(), mpi.version()));
        } catch (GraderException e) {
            throw new GraderException(
                    "mpi.jar could not be built. That takes apt and the network, once; then run `grade.sh doctor`. "
                            + e.getMessage(),
                    e);
        }
    }
}
