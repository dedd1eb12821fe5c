package mpigrade.analysis.judge;

import static mpigrade.analysis.judge.SampleRun.DOUBLE;
import static mpigrade.analysis.judge.SampleRun.ONE_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import mpigrade.course.Exercise;
import mpigrade.course.SampleCourse;
import mpigrade.util.GraderException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exercises of kinds that the bundled course lacks, the first three exactly as the authors' reference gives them. */
class OtherExercisesTest {
    private SampleCourse course;

    @BeforeEach
    void copyTheDocumentedExercises(@TempDir Path folder) throws IOException {
        course = new SampleCourse(folder).with("testcases/halo/cells.txt", "4 0 0 0 0 0\r\n");
        Pattern.compile("(?s)```yaml\n# (testcases/\\S+)\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/exercise-format.md")))
                .results()
                .forEach(block -> course.with(block.group(1), block.group(2)));
    }

    @Test
    void piIsPrintedOnceAndWithinATolerance() {
        SampleRun run = new SampleRun(course.open().exercise("pi"), 3, r -> "my part of pi is about 1.0" + r);
        run.collective("Reduce", run.world, 0, DOUBLE, 1);
        assertThat(run.edit(0, line -> line + "\npi is about 3.1416").outcome()).isEqualTo("passed");
        assertThat(run.edit(0, line -> "pi is about 3.14")
                        .judge()
                        .findings()
                        .get(0)
                        .message())
                .endsWith("estimate is 3.14 but should be within 0.0001 of 3.14159265359.");
    }

    @Test
    void aHaloExchangeFollowsItsDataAndArguments() {
        SampleRun run = new SampleRun(
                course.open().exercise("halo"), 3, r -> "rank " + r + " holds " + (r == 0 ? "2.00" : "1.00") + " 0.00");
        assertThat(run.ring(run.world, 1, 2).outcome()).startsWith("unmet_requirement");
        assertThat(run.ring(run.world, -1, 2).outcome()).isEqualTo("passed");
    }

    @Test
    void anyWorkerMayDoAnyTask() {
        List<String> output = List.of(
                "task 2 on worker 1: 16\ntask 0 on worker 1: 9\ntask 1 on worker 1: 1",
                "worker 1 did 3 tasks",
                "worker 2 did 0 tasks");
        SampleRun run = new SampleRun(course.open().exercise("workers"), 3, output::get);
        assertThat(run.judge().findings().get(0).actual()).isEqualTo("Rank 1 is named for the tasks [0, 1, 2].");
        output.forEach(task -> run.send(1, 0, run.world, ONE_INT, ONE_INT));
        assertThat(run.outcome()).isEqualTo("passed");
        // The workers' counts no longer add up either, but that is a consequence.
        assertThat(run.edit(0, lines -> lines.replace("task 2", "job 2"))
                        .judge()
                        .findings())
                .hasSize(1);
    }

    @Test
    void whereTheKeysAreTheAnswerEveryGuessIsWrong() {
        Exercise primes = exercise("lines: [{ format: 'prime {p}', oneFor: { p: '[2, 3, 5]' } }]");
        assertThat(new SampleRun(primes, 1, r -> "found prime 2\nfound prime 3\nfound prime 5").outcome())
                .isEqualTo("passed");
        assertThat(new SampleRun(primes, 1, r -> "found prime 2\nfound prime 3\nfound prime 4\nfound prime 5")
                        .outcome())
                .contains("unexpected_line");
    }

    @Test
    void aFormatThatEndsAnotherDoesNotTakeItsLines() {
        Exercise sums = exercise(
                "lines: [{ format: 'partial sum {p}' }, { format: 'sum {s}', expect: [{ field: s, equals: 3 }] }]");
        assertThat(new SampleRun(sums, 1, r -> "sum 3\npartial sum 1").outcome())
                .isEqualTo("passed");
    }

    @Test
    void anUndefinedValueIsTheStudentsFaultOnlyIfItComesFromTheirOutput() {
        String lines = "lines: [{ format: '{a} over {b}', expect: [{ field: a, equals: 1 / X }] }]";
        assertThat(new SampleRun(exercise(lines.replace("X", "b")), 1, r -> "1 over 0").outcome())
                .isEqualTo("wrong_output; wrong_value: a");
        assertThatThrownBy(new SampleRun(exercise(lines.replace("X", "(size - 1)")), 1, r -> "1 over 0")::judge)
                .isInstanceOf(GraderException.class)
                .hasMessageContaining("sample.yaml:3");
    }

    @Test
    void costsAddUpAndStopAtNothing() {
        String unmet = "{ title: T, holds: 'communicators[1].dims[0] == 1', found: '{messages[0].tag}', cost: %s }";
        Exercise exercise = exercise(
                "requires: [" + String.join(", ", unmet, unmet, unmet, unmet).formatted(0.7, 0.2, 0.1, 0.5) + "]");
        assertThat(new SampleRun(exercise, 1, r -> "").judge()).satisfies(judgement -> {
            assertThat(judgement.share()).isZero();
            assertThat(judgement.findings()).hasSize(3);
        });
    }

    private Exercise exercise(String rules) {
        return course.exercise("title: Sample\nranks: 1\n" + rules);
    }
}
