package mpigrade.grading.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import mpigrade.Grade;
import mpigrade.grading.CopyCourse;
import mpigrade.util.Json;
import org.junit.jupiter.api.Test;

/** Batches that end with every grade, whatever happens on the way. */
class SlurmIT extends OnSlurm {
    private static final String PASSED = "passed 10.0";
    private static final String ONE_AT_A_TIME = "--jobs=1";

    @Test
    void reportsWhatALocalBatchDoesWithinTheArrayLimit() throws Exception {
        handIn("ada", "");
        handIn("ben", "printf(\"%d/%d => 7/7/7\\n\", rank, size);");
        handIn("cy", "if (rank == 1) exit(4);");
        handIn("di", "nonsense");
        handIn("ed", "MPI_Recv(&color, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);");
        grade().run(batch("local")).expect(0);

        Object[] batch = batch(
                OUT, "--slurm", "--slurm-tasks=9", "--partition=teaching", "--account=hpc101", "--sbatch=--time=7");
        Grade.Result result =
                grade().with("SQUEUE_PARTITION", "usual").run(batch).expect(0);

        assertThat(result.text()).contains("5 programs in " + PrivateSlurm.ARRAY_LIMIT + " tasks.");
        assertThat(slurm.run("squeue", "-hr", "--states=all", "--account=hpc101", "--format=%P %l %T")
                        .lines())
                .hasSize(PrivateSlurm.ARRAY_LIMIT)
                .containsOnly("teaching 7:00 COMPLETED");
        assertThat(grades(OUT).values())
                .containsExactly(PASSED, "wrong_output 0.0", "crashed 0.0", "compile_error 0.0", "deadlock 0.0");
        assertThat(grades(OUT)).isEqualTo(grades("local"));
        assertThat(firstStudents(OUT, 2)).isEqualTo(firstStudents("local", 2));
        assertThat(folder.resolve(OUT + "/grades.csv")).hasSameTextualContentAs(folder.resolve("local/grades.csv"));
        assertThat(grade().run(batch).expect(0).text()).contains("5 unchanged").doesNotContain("Slurm job");
    }

    @Test
    void nodesGenerateTheInputsAndRunTheReference() throws Exception {
        CopyCourse.write(folder.resolve("course"));
        Grade.write(folder.resolve("class/ada/copy.c"), CopyCourse.program(CopyCourse.RIGHT));
        Grade.write(folder.resolve("class/ben/copy.c"), CopyCourse.program("number = 1001; " + CopyCourse.RIGHT));

        grade().run("batch", "class", "--course", "course", "--out", OUT, "--slurm", "--slurm-tasks=2")
                .expect(0);

        assertThat(grades(OUT).values()).containsExactly(PASSED, "wrong_output 5.0");
    }

    @Test
    void aTaskThatIsCancelledHalfWayIsRunAgain() throws Exception {
        for (String student : List.of("ada", "ben", "cy", "di")) {
            handIn(student, student.compareTo("c") < 0 ? "" : "sleep(6);");
        }
        Process batch = start(grade(), batch(OUT, "--slurm", "--slurm-tasks=2", ONE_AT_A_TIME));
        slurm.await("each task's first result", () -> stored() == 2);
        slurm.run("scancel", slurm.queue("%i").get(0));

        assertThat(finish(batch).expect(0).text()).contains("CANCELLED", "1 program in 1 task.");
        grade().run(batch("local")).expect(0);
        assertThat(grades(OUT)).isEqualTo(grades("local")).hasSize(4);
        assertThat(grades(OUT).values()).containsOnly(PASSED);
    }

    @Test
    void ctrlCCancelsOnlyItsOwnJobsAndTheSameCommandResumes() throws Exception {
        handIn("ada", "");
        handIn("ben", "sleep(6);");
        String other = slurm.run("sbatch", "--parsable", "--hold", "--job-name=mpigrade-other", "--wrap=true");
        Object[] command = batch(OUT, "--slurm", ONE_AT_A_TIME);
        Process batch = start(grade(), command);
        slurm.await("the first result", () -> stored() == 1);
        slurm.run("sh", "-c", "kill -INT " + batch.pid());

        finish(batch).expect(130);
        assertThat(slurm.queue("%i")).containsExactly(other);
        assertThat(folder.resolve(OUT + "/report.json")).doesNotExist();
        assertThat(grade().run(command).expect(0).text()).contains("1 program to run; 1 unchanged.");
        assertThat(grades(OUT).values()).containsExactly(PASSED, PASSED);
    }

    @Test
    void afterAKillFinishedWorkIsKeptAndJobsLeftInTheQueueAreReplaced() throws Exception {
        handIn("ada", "");
        handIn("ben", "");
        Process batch = start(grade(), batch(OUT, "--slurm", "--slurm-tasks=2", "--sbatch=--hold"));
        slurm.await("the array", () -> slurm.queue("%i").size() == 2);
        finish(batch.destroyForcibly());
        slurm.run("scontrol", "release", slurm.queue("%i").get(0));
        slurm.await("a result with nobody waiting for it", () -> stored() == 1);

        assertThat(grade().run(batch(OUT, "--slurm")).expect(0).text()).contains("1 program to run; 1 unchanged.");
        assertThat(slurm.queue("%i")).isEmpty();
        assertThat(grades(OUT).values()).containsExactly(PASSED, PASSED);
    }

    @Test
    void aRunKeepsToItsCoreAndSeesNothingOfTheClusterThoughTheLoginNodeHasNoSandbox() throws Exception {
        handIn("ada", """
                cpu_set_t cores;
                sched_getaffinity(0, sizeof cores, &cores);
                if (CPU_COUNT(&cores) != 1) exit(11);
                for (char **each = environ; *each; each++) if (!strncmp(*each, "SLURM", 5)) exit(12);
                if (getenv("OMPI_MCA_leak")) exit(13);
                if (!access("%s", F_OK) || !access("%s", F_OK) || !access("%s", F_OK)) exit(14);
                """.formatted(folder.resolve(OUT), folder.resolve("class"), Grade.HOME.resolve("testcases")));
        grade().with("PATH", pathWith("bwrap", "exit 1"))
                .with("OMPI_MCA_leak", "1")
                .run(batch(
                        OUT,
                        "--slurm",
                        "--sbatch=--cpus-per-task=1",
                        "--sbatch=--mem-per-cpu=2G",
                        "--sbatch=--export=ALL,PATH=" + System.getenv("PATH")))
                .expect(0);

        assertThat(grades(OUT).values()).containsExactly(PASSED);
        assertThat(folder.resolve(OUT + "/report.json")).content().contains("\"bubblewrap\"");
    }

    /** Submit limits need Slurm's accounting database, so a script refuses in its words. */
    @Test
    void anArrayOverTheSubmitLimitIsMadeSmaller() throws Exception {
        handIn("ada", "");
        handIn("ben", "");
        String path = pathWith("sbatch", """
                case "$*" in *--array=0-0*) exec /usr/bin/sbatch "$@" ;; esac
                echo 'sbatch: error: QOSMaxSubmitJobPerUserLimit' >&2
                exit 1
                """);
        Grade.Result result = grade().with("PATH", path).run(batch(OUT, "--slurm", "--slurm-tasks=2"));

        assertThat(result.expect(0).text()).contains("2 programs in 1 task.");
        assertThat(grades(OUT).values()).containsExactly(PASSED, PASSED);
    }

    /** Of those who ran to the end; how far the others got varies from run to run. */
    private List<JsonNode> firstStudents(String out, int count) throws IOException {
        JsonNode students = Json.MAPPER
                .readTree(folder.resolve(out + "/report.json").toFile())
                .get("students");
        students.findParents("timing").forEach(run -> ((ObjectNode) run).put("timing", "present"));
        students.findParents("seconds").forEach(timed -> ((ObjectNode) timed).remove("seconds"));
        return IntStream.range(0, count).mapToObj(students::get).toList();
    }
}
