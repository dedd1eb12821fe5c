package mpigrade.execution.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.util.Resources;

/** Builds what is in c/sandbox: the warden, and the library that stands in for namespaces. */
final class SandboxTools {
    private static final String SOURCES = "c/sandbox/";
    private static final List<String> WARDEN = List.of("warden.c", "processes.c", "filter.c", "landlock.c", "broker.c");
    private static final List<String> PRIVATE = List.of("private_sockets.c", "private_host.c", "private_files.c");
    private static final List<String> ALL = Stream.of(
                    WARDEN, PRIVATE, List.of("processes.h", "filter.h", "landlock.h", "broker.h", "private.h"))
            .flatMap(List::stream)
            .toList();

    private SandboxTools() {}

    static List<String> sourceTexts() {
        return ALL.stream().map(name -> Resources.text(SOURCES + name)).toList();
    }

    static void build(Path folder, String gcc) throws IOException {
        Path sources = Files.createDirectory(folder.resolve("sandbox"));
        for (String name : ALL) {
            Files.write(sources.resolve(name), Resources.bytes(SOURCES + name));
        }
        List<String> warden = new ArrayList<>(List.of(gcc, "-O2", "-o", "../warden"));
        warden.addAll(WARDEN);
        Commands.output(sources, warden);
        List<String> library = new ArrayList<>(List.of(gcc, "-O1", "-shared", "-fPIC", "-fvisibility=hidden"));
        library.addAll(PRIVATE);
        library.addAll(List.of("-ldl", "-o", "../private.so"));
        Commands.output(sources, library);
    }
}
