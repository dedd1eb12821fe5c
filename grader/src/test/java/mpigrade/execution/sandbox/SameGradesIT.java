package mpigrade.execution.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import mpigrade.Grade;
import mpigrade.RestrictedMachine;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs get without namespaces the verdicts that other tests hold them to under bubblewrap. */
@Tag("slow")
class SameGradesIT {
    private static final Path RIGHT = Grade.HOME.resolve("grader/src/test/resources/corpus/right");

    @TempDir
    private Path folder;

    @Test
    void anExercisesRightAndWrongProgramsGetTheirVerdicts() {
        for (RestrictedMachine machine : RestrictedMachine.values()) {
            Grade.Result result =
                    on(machine).run("verify", "-e", "contiguous-type").expect(0);
            assertThat(result.text()).doesNotContain("The sandbox cannot start");
        }
    }

    /** A spawned process is the one thing that talks to a rank by TCP. */
    @Test
    void spawningAndFilesWorkUnderBothOpenMpis() {
        String newer =
                Objects.requireNonNull(System.getenv("MPIGRADE_TEST_CONDA"), "MPIGRADE_TEST_CONDA") + "/bin/mpirun";
        // Without the right to change user, root can reach an Open MPI in its own home.
        Grade grade = on(RestrictedMachine.NO_NAMESPACES).through("setpriv", "--bounding-set", "-setuid,-setgid");
        for (String mpirun : List.of("mpirun", newer)) {
            for (String program : List.of("spawns_itself.c", "file_written_and_read.c")) {
                grade.run("run", RIGHT.resolve(program), "--ranks", 2, "--mpirun", mpirun)
                        .expect(0);
            }
        }
    }

    private Grade on(RestrictedMachine machine) {
        return Grade.in(folder).through(machine.buildIn(folder));
    }
}
