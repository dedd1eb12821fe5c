package mpigrade.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import mpigrade.DebianRoots;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Commands;
import mpigrade.model.result.Report;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A handout builds its image with Podman, on a base made here, and checks work in it with default privileges. */
@Tag("slow")
class ContainerIT {
    private static final int STUDENT = 60123;
    private static final String BASE = "localhost/debian:12";

    /** For a machine with no systemd and no bridge. Only the build uses the machine's network. */
    private static final String ENGINE_SETTINGS = """
            [containers]
            default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
            netns = "host"
            [engine]
            runtime = "runc"
            cgroup_manager = "cgroupfs"
            events_logger = "none"
            """;

    @TempDir
    private static Path folder;

    private static Path handout;

    @BeforeAll
    static void handOut() throws IOException {
        handout = Files.createDirectories(folder.resolve("Zoë's home/lab 6"));
        Grade.write(folder.resolve("containers.conf"), ENGINE_SETTINGS);
        String storage = "[storage]\ndriver = 'overlay'\ngraphroot = '%s/images'\nrunroot = '%<s/running'\n";
        Grade.write(folder.resolve("storage.conf"), storage.formatted(folder));
        Path base = DebianRoots.make("base.tar", "--variant=minbase", "--dpkgopt=force-unsafe-io");
        podman().script(Path.of("podman")).run("import", base, BASE).expect(0);

        Grade.in(folder)
                .run("handout", "--assignment", "lab6", "--out", handout)
                .expect(0);
        Grade.write(handout.resolve("CartRing.java"), Grade.reference("cart-ring/CartRing.java"));
        Grade.write(handout.resolve("struct_type.py"), Grade.reference("struct-type/struct_type.py"));
        Grade.write(handout.resolve("contiguous_type.c"), Grade.reference("contiguous-type/contiguous_type.c"));
        Commands.output(List.of(
                "chown",
                "-R",
                STUDENT + ":" + STUDENT,
                handout.resolveSibling("").toString()));
    }

    @AfterAll
    static void removeImages() {
        podman().script(Path.of("podman")).run("rmi", "--all", "--force").expect(0);
        FileUtils.deleteQuietly(folder.resolve("images").toFile()); // JUnit would warn of each link in it.
    }

    @Test
    void checksWorkAndGivesTheReportToTheStudent() throws IOException {
        podman().script(handout.resolve("grade.sh"))
                .run("check", "--ranks", 2, "--json", "../report.json")
                .expect(0);
        assertChecked(handout.resolveSibling("report.json"), 3);
    }

    /** PowerShell 7 on Linux stands in for Windows' own, so drive letters are not tried. */
    @Test
    void theScriptForWindowsDoesTheSame() throws IOException {
        Path conda = Path.of(
                Objects.requireNonNull(System.getenv("MPIGRADE_TEST_CONDA"), "MPIGRADE_TEST_CONDA") + "-powershell");
        podman().with("POWERSHELL_UPDATECHECK", "Off")
                .with("POWERSHELL_TELEMETRY_OPTOUT", 1)
                .through(conda + "/bin/pwsh", "-NoProfile", "-File")
                .script(handout.resolve("grader/container/launch.ps1"))
                .run("check", ".\\contiguous_type.c", "--ranks", 2, "--json", "windows.json")
                .expect(0);
        assertChecked(handout.resolve("windows.json"), 1);
    }

    private static void assertChecked(Path file, int exercises) throws IOException {
        Report report = Grade.report(file);
        assertThat(Grade.grades(report).values()).hasSize(exercises).allMatch(grade -> grade.startsWith("passed"));
        assertThat(report.provenance().isolation()).isEqualTo("landlock");
        assertThat(Files.getAttribute(file, "unix:uid")).isEqualTo(STUDENT);
    }

    private static Grade podman() {
        return Grade.in(handout)
                .with("CONTAINERS_CONF", folder.resolve("containers.conf"))
                .with("CONTAINERS_STORAGE_CONF", folder.resolve("storage.conf"))
                .with("MPIGRADE_CONTAINER", "podman")
                .with("MPIGRADE_BASE_IMAGE", BASE);
    }
}
