package mpigrade.execution.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.DebianRoots;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Settings;
import mpigrade.grading.Task;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.model.result.CaseResult;
import mpigrade.report.text.TextReport;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The native code, cross-compiled for arm64 and run under qemu with Debian's Open MPI for that processor. */
@Tag("slow")
class Arm64IT {
    private static final Path SOURCES = Path.of("src/main/c").toAbsolutePath();

    /** Past the eighth, arguments go on the stack. These have calls with up to thirteen, and faults that hang on them. */
    private static final List<String> PROGRAMS = List.of(
            "right/sendrecv_against_plain_calls.c",
            "right/alltoallw_with_a_type_per_peer.c",
            "right/window_opened_in_every_way.c",
            "faulty/gatherv_counts_disagree.c",
            "faulty/sendrecv_with_one_buffer.c",
            "faulty/wrong_tag.c",
            "faulty/null_pointer_while_others_wait.c");

    /** A rank for this machine, which turns into the emulated one. */
    private static final String EMULATING_RANK = """
            #include <mpi.h>
            #include <stdlib.h>
            #include <unistd.h>
            int main(void) {
                unsetenv("LD_PRELOAD");
                return execlp("qemu-aarch64", "qemu", "-L", "%s", "-E", "LD_PRELOAD=%s", "-E", "LD_LIBRARY_PATH=%s", "%s", NULL);
            }
            """;

    @TempDir
    private static Path folder;

    private static Path root;
    private static Path libraries;

    @BeforeAll
    static void crossCompileEverything() throws IOException {
        root = DebianRoots.make("arm64", "--variant=extract", "--architectures=arm64", "--include=libopenmpi-dev");
        libraries = root.resolve("usr/lib/aarch64-linux-gnu");
        compile("warden", sources("sandbox", "(?!private).*"));
        compile("private.so", sources("sandbox", "private.*"), "-shared");
        compile("starter", sources("rank", "starter.*"));
        compile("nodelay.so", sources("rank", "(?!starter).*"), "-shared");
        compile("probe.so", sources("probe", ".*"), "-shared", "-fvisibility=hidden", mpi());
    }

    @Test
    void theFilterKnowsTheProcessorsCalls() {
        Path source = Path.of("src/test/resources/sandbox/filter_answers.c").toAbsolutePath();
        Path program = compile("filter_answers", List.of(source), "-static", "-I" + SOURCES.resolve("sandbox"));

        assertThat(Commands.output(List.of("qemu-aarch64", program.toString())).lines())
                .hasSize(10)
                .filteredOn(line -> line.endsWith("allowed"))
                .containsExactly("openat allowed", "streams allowed", "own-limit allowed");
    }

    @Test
    void theProbeGivesTheCorpusItsVerdicts() throws IOException {
        List<Task> tasks = new ArrayList<>();
        for (String name : PROGRAMS) {
            Path program = compile("program" + tasks.size(), List.of(corpus(name)), "-w", "-O0", mpi());
            String rank = EMULATING_RANK.formatted(root, folder.resolve("probe.so"), libraries, program);
            Case given = Case.of(Integer.parseInt(label(name, "ranks")));
            tasks.add(new Task(
                    new Submission(Language.C, new SourceFile("rank.c", rank), List.of()), List.of(given), null));
        }
        Sandboxes.Policy policy =
                new Sandboxes.Policy(Sandboxes.Fallback.NO_ISOLATION, List.of(), List.of(), List.of());
        // The tuned launch would name this machine's plugins.
        try (Scratch scratch = new Scratch();
                GradingService service =
                        new GradingService(new Settings(null, null, false, false, 1), policy, scratch)) {
            List<List<CaseResult>> results = service.runAll(tasks);
            for (int i = 0; i < tasks.size(); i++) {
                CaseResult result = results.get(i).get(0);
                assertThat(result.verdict().id())
                        .as(PROGRAMS.get(i) + "\n" + new TextReport(false).run(result))
                        .isEqualTo(label(PROGRAMS.get(i), "verdict"));
            }
        }
    }

    private static String mpi() {
        return libraries.resolve("libmpi.so.40").toString();
    }

    private static Path corpus(String name) {
        return Path.of("src/test/resources/corpus", name).toAbsolutePath();
    }

    private static String label(String name, String key) throws IOException {
        return StringUtils.substringAfter(Files.readString(corpus(name)), key + "=")
                .split("\\W", 2)[0];
    }

    private static List<Path> sources(String part, String names) throws IOException {
        try (Stream<Path> files = Files.list(SOURCES.resolve(part))) {
            return files.filter(file -> file.getFileName().toString().matches(names + "\\.c"))
                    .toList();
        }
    }

    private static Path compile(String output, List<Path> sources, String... options) {
        Path jdk = JavaBindings.JDK.resolve("include");
        List<String> command =
                new ArrayList<>(List.of("aarch64-linux-gnu-gcc", "-O2", "-fPIC", "-Wall", "-Wextra", "-Werror"));
        Stream.of(SOURCES.resolve("rank"), libraries.resolve("openmpi/include"), jdk, jdk.resolve("linux"))
                .forEach(headers -> command.add("-I" + headers));
        sources.forEach(source -> command.add(source.toString()));
        command.addAll(List.of("-o", output, "-Wl,--allow-shlib-undefined"));
        command.addAll(List.of(options));
        Commands.output(folder, command);
        return folder.resolve(output);
    }
}
