package mpigrade.execution.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.util.Resources;
import org.apache.commons.io.FilenameUtils;

/** Builds the warden, the rank starter and the probe for the MPI in use, from the sources in the grader's jar. */
final class NativeTools {
    /** The modules in c/probe. Each uses only those after it, and has a header unless nothing uses it. */
    static final List<String> PROBE = List.of(
            "wrappers",
            "probe",
            "hooks",
            "inspection",
            "deliveries",
            "loans",
            "windows",
            "fits",
            "storage",
            "views",
            "regions",
            "heap",
            "layout",
            "samples",
            "outgoing",
            "handles",
            "wildcards",
            "openmp",
            "work",
            "runtime",
            "idle",
            "clocks",
            "arguments",
            "buffers",
            "errors",
            "threads",
            "stack",
            "facts",
            "notes",
            "site",
            "call",
            "log");

    private static final List<String> OTHERS = List.of(
            "c/rank/starter.c",
            "c/rank/record.h",
            "c/rank/nodelay.c",
            "c/rank/plugins.txt",
            "c/probe/calls.def",
            "c/include/mpi.h",
            "python/python_unset.py",
            "python/python_rank.py",
            "python/python_warm.py");

    private NativeTools() {}

    static Path build(OpenMpi mpi, Compiler compiler, Cache cache) {
        List<String> names = Stream.concat(
                        PROBE.stream()
                                .flatMap(module -> Stream.of("c/probe/" + module + ".c", "c/probe/" + module + ".h"))
                                .filter(Resources::exists),
                        OTHERS.stream())
                .toList();
        Path headers = JavaBindings.JDK.resolve("include");
        List<String> inputs = new ArrayList<>(List.of(mpi.identity(), Cache.stamp(headers.resolve("jvmti.h"))));
        names.forEach(name -> inputs.add(Resources.text(name)));
        inputs.addAll(SandboxTools.sourceTexts());
        return cache.built("native", inputs, folder -> {
            for (String name : names) {
                Files.write(folder.resolve(FilenameUtils.getName(name)), Resources.bytes(name));
            }
            // Only students' programs are to find it, and not the probe.
            Files.move(
                    folder.resolve("mpi.h"),
                    Files.createDirectory(folder.resolve("include")).resolve("mpi.h"));
            String gcc = compiler.program().toString();
            SandboxTools.build(folder, gcc);
            Commands.output(folder, List.of(gcc, "-O2", "starter.c", "-o", "starter"));
            Commands.output(folder, List.of(gcc, "-O2", "-shared", "-fPIC", "nodelay.c", "-o", "nodelay.so"));
            List<String> probe = new ArrayList<>(List.of(gcc, "-O2", "-shared", "-fPIC", "-fvisibility=hidden"));
            probe.addAll(List.of("-static-libgcc", "-I" + headers, "-I" + headers.resolve("linux"), "-o", "probe.so"));
            PROBE.forEach(module -> probe.add(module + ".c"));
            probe.add("nodelay.c");
            probe.addAll(compiler.flags());
            probe.addAll(List.of("-ldl", "-Wl,-rpath," + mpi.libraries()));
            Commands.output(folder, probe);
            linkPlugins(mpi, Files.createDirectory(folder.resolve("plugins")));
        });
    }

    private static void linkPlugins(OpenMpi mpi, Path folder) throws IOException {
        for (String line : Resources.text("c/rank/plugins.txt").lines().toList()) {
            Path plugin = mpi.plugins().resolve("mca_" + line + ".so");
            if (!line.startsWith("#") && Files.exists(plugin)) {
                Files.createSymbolicLink(folder.resolve(plugin.getFileName()), plugin);
            }
        }
    }
}
