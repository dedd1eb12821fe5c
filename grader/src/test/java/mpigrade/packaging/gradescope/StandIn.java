package mpigrade.packaging.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.RestrictedMachine;
import mpigrade.execution.toolchain.Commands;
import mpigrade.util.Json;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Gradescope's folders, in which scripts run as in a container: as root, with no namespaces and few capabilities. */
final class StandIn {
    private static final String CAPABILITIES = "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid";

    final Path root;
    private final String refuser;
    private long peakKibibytes;

    StandIn(Path folder) throws IOException {
        Permissions.set(folder, "rwxr-xr-x");
        root = Files.createDirectory(folder.resolve("autograder"));
        refuser = RestrictedMachine.NO_NAMESPACES.buildIn(folder);
    }

    /** Makes the zip with these arguments, and does with it what Gradescope does to build an image. */
    void build(Object... arguments) throws IOException {
        Grade.in(root)
                .run(Stream.concat(Stream.of("gradescope", "--out", "../autograder.zip"), Stream.of(arguments))
                        .toArray())
                .expect(0);
        FileUtils.deleteDirectory(root.resolve("source").toFile());
        Commands.output(root, List.of("unzip", "-q", "../autograder.zip", "-d", "source"));
        Commands.output(root, List.of("cp", "source/run_autograder", "."));
        contained("source/setup.sh").run().expect(0);
    }

    JsonNode grade(Map<String, String> files) throws IOException, InterruptedException {
        Commands.output(root, List.of("rm", "-rf", "submission", "results"));
        Commands.output(root, List.of("mkdir", "-m", "777", "submission", "results"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Grade.write(root.resolve("submission").resolve(file.getKey()), file.getValue());
        }
        Grade.write(root.resolve("submission_metadata.json"), "{}");
        Path log = root.resolve("results/stdout");
        Process process = contained("run_autograder")
                .command()
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        peakKibibytes = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peakKibibytes = Math.max(
                    peakKibibytes,
                    process.descendants().mapToLong(StandIn::kibibytes).sum());
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Json.MAPPER.readTree(root.resolve("results/results.json").toFile());
    }

    /** The most that all processes of the last grading held at once. */
    long peakMegabytes() {
        return peakKibibytes * 1024 / 1_000_000;
    }

    private Grade contained(String script) {
        return Grade.in(root)
                .through(refuser, "setpriv", "--bounding-set", CAPABILITIES, "--inh-caps", "-all")
                .script(root.resolve(script));
    }

    /** With each shared page divided among those who map it. */
    private static long kibibytes(ProcessHandle process) {
        try {
            String size = StringUtils.substringBetween(
                    Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup")), "\nPss:", "kB");
            return size == null ? 0 : Long.parseLong(size.strip());
        } catch (IOException ended) {
            return 0;
        }
    }
}
