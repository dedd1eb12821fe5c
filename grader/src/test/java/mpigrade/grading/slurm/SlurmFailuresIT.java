package mpigrade.grading.slurm;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.Grade;
import mpigrade.RestrictedMachine;
import org.junit.jupiter.api.Test;

/** What the cluster cannot grade is said plainly, and is never a zero. */
class SlurmFailuresIT extends OnSlurm {
    private static final String NO_GRADE = "grader_error null";

    @Test
    void aRefusedSubmissionGivesSlurmsReason() throws Exception {
        handIn("ada", "");
        Grade.Result result = grade().run(batch(OUT, "--slurm", "--partition=nowhere"));

        assertThat(result.expect(2).text()).contains("invalid partition specified: nowhere");
        assertThat(folder.resolve(OUT + "/report.json")).doesNotExist();
    }

    @Test
    void aMissingSbatchIsNamed() throws Exception {
        handIn("ada", "");
        String hidden = "mount --bind /dev/null /usr/bin/sbatch && exec \"$0\" \"$@\"";
        Grade.Result result =
                grade().through("unshare", "--mount", "sh", "-c", hidden).run(batch(OUT, "--slurm"));

        assertThat(result.expect(2).text()).contains("sbatch, which is not on the PATH");
    }

    @Test
    void aFolderThatTheNodeDoesNotShareIsNamed() throws Exception {
        handIn("ada", "");
        Path out = slurm.unshared().resolve("out");

        assertThat(grade().run(batch(out, "--slurm")).expect(3).text()).contains("a file system that they share");
        assertThat(grades(out).values()).containsExactly(NO_GRADE);
    }

    @Test
    void aNodeWithoutBubblewrapUsesLandlockAndTheReportSaysSo() throws Exception {
        handIn("ada", "");
        grade().with("PATH", pathWith("bwrap", "exit 1"))
                .run(batch(OUT, "--slurm"))
                .expect(0);

        assertThat(Grade.report(folder.resolve(OUT + "/report.json"))
                        .provenance()
                        .isolation())
                .isEqualTo("landlock");
    }

    @Test
    void aNodeWithNoSandboxGradesNothing() throws Exception {
        handIn("ada", "");
        // The node's grader is started by a script, so the stand-in for sbatch can put a restriction before it.
        String restrict = "for script; do :; done; sed -i 's|^exec |exec "
                + RestrictedMachine.NO_LANDLOCK.buildIn(folder) + " |' \"$script\"; exec /usr/bin/sbatch \"$@\"";
        Grade.Result result = grade().with("PATH", pathWith("sbatch", restrict)).run(batch(OUT, "--slurm"));

        assertThat(result.expect(3).text()).contains("The sandbox cannot start here");
        assertThat(grades(OUT).values()).containsExactly(NO_GRADE);
    }

    @Test
    void aNodeRefusesAnExerciseThatChangedAfterTheSubmission() throws Exception {
        handIn("ada", "");
        String file = "testcases/split-blocks.yaml";
        Path exercise = Grade.write(folder.resolve("course/" + file), Files.readString(Grade.HOME.resolve(file)));
        Process batch = start(grade(), batch(OUT, "--slurm", "--course=course", "--sbatch=--begin=now+4"));
        slurm.await("the array", () -> !slurm.queue("%i").isEmpty());
        Files.writeString(exercise, "# changed\n", APPEND);

        assertThat(finish(batch).expect(3).text()).contains("but the node has the exercise split-blocks");
        assertThat(grades(OUT).values()).containsExactly(NO_GRADE);
        assertThat(stored()).isZero();
    }

    @Test
    void aProgramThatOutgrowsItsTasksMemoryIsStoppedAndSparesTheOthers() throws Exception {
        handIn("ada", "");
        handIn("ben", "static char *volatile heap; memset(heap = malloc(300 << 20), 1, 300 << 20); sleep(5);");
        Grade.Result result = grade().run(batch(OUT, "--slurm", "--sbatch=--mem=600M"));

        assertThat(result.expect(3).text()).contains("ran out of its 600 MiB");
        assertThat(grades(OUT).values()).containsExactly("passed 10.0", NO_GRADE);
    }
}
