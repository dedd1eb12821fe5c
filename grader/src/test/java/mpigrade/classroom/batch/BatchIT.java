package mpigrade.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A batch's life: run, run again, interrupted, added to and overruled. */
class BatchIT {
    private static final String RIGHT = HelloCourse.c("");
    private static final String WRONG = HelloCourse.c("rank = 0;");

    @TempDir
    private Path folder;

    @BeforeEach
    void prepare() throws IOException {
        HelloCourse.write(folder.resolve("course"));
        write("class/a/hello.c", RIGHT);
        write("class/b/hello.c", WRONG);
    }

    @Test
    void onlyWhatChangedRunsAgainAndChangedGradesAreListed() throws IOException {
        assertThat(batch("class").text()).contains("2 programs to run.");
        assertThat(batch("class").text()).contains("0 programs to run; 2 unchanged");

        write("class/b/hello.c", RIGHT + "// mended\n");
        assertThat(batch("class").text()).contains("1 program to run", "was 0 (wrong output), is now 10 (passed)");
        assertThat(batch("class", "--force", "--student", "a").text()).contains("1 program to run");
        assertThat(grades()).containsOnlyKeys("a/hello", "b/hello");

        write("course/testcases/hello.yaml", HelloCourse.EXERCISE + "points: 4\n");
        assertThat(batch("class").text()).contains("2 programs to run.", "was 10 (passed), is now 4 (passed)");
    }

    @Test
    void aLateHandInIsAddedToTheRest() throws IOException {
        batch("class");
        write("late/c/hello.py", HelloCourse.python(""));
        batch("late");
        assertThat(grades())
                .isEqualTo(Map.of("a/hello", "passed 10.0", "b/hello", "wrong_output 0.0", "c/hello", "passed 10.0"));
        assertThat(folder.resolve("out/feedback/b.txt")).content().contains("hello from 1");
    }

    @Test
    void decisionsSurviveRerunsAndAreFlaggedWhenTheSourceChanges() throws IOException {
        write("class/c/old/hello.c", WRONG);
        write("class/c/new/hello.c", RIGHT);
        batch("class");
        assertThat(grades()).containsEntry("c/hello", "needs_review null");

        write(
                "decisions.csv",
                "Student;Exercise;File;Score;Reason\r\nc;hello;new/hello.c;;Asked\r\nb;hello;;7,5;Appeal\r\n");
        batch("class", "--overrides", "decisions.csv");
        write("class/b/hello.c", WRONG + "// changed\n");
        assertThat(batch("class").text()).contains("though the source has changed");
        assertThat(grades()).containsEntry("b/hello", "wrong_output 7.5").containsEntry("c/hello", "passed 10.0");
    }

    @Test
    void filesOfOthersInTheOutputFolderStay() throws IOException {
        write("out/feedback/notes.txt", "mine");
        write("out/grades.csv", "mine");
        assertThat(run("class").expect(2).text()).contains("grades.csv was not written by the grader");
        Files.move(folder.resolve("out/grades.csv"), folder.resolve("out/my-grades.csv"));
        batch("class");
        FileUtils.deleteDirectory(folder.resolve("class/b").toFile());
        batch("class");
        assertThat(folder.resolve("out/feedback").toFile().list()).containsExactlyInAnyOrder("a.txt", "notes.txt");
        assertThat(folder.resolve("out/my-grades.csv")).hasContent("mine");
    }

    @Test
    void whatWasEditedByHandIsSetAside() throws IOException {
        batch("class");
        write("out/feedback/a.txt", "Well done.");
        assertThat(batch("class").text()).contains("edited by hand");
        assertThat(folder.resolve("out/feedback/a.edited-1.txt")).hasContent("Well done.");
        assertThat(batch("class").text()).doesNotContain("edited by hand");
    }

    @Test
    void withNoDatesTheClassJustGivenCountsAndTheBatchSaysSo() throws IOException {
        batch("class");
        write("again/b/hello.c", RIGHT);
        batch("again");
        assertThat(batch("class").text()).contains("which an earlier batch had replaced, now counts");
        assertThat(grades()).containsEntry("b/hello", "wrong_output 0.0");
    }

    @Test
    void onlyAnAcceptedOverridesFileIsRememberedAndASecondIsNotIgnored() throws IOException {
        write("good.csv", "student,exercise,score,reason\nb,hello,3,Appeal\n");
        write("bad.csv", "student,exercise,score,reason\nnobody,hello,3,Appeal\n");
        batch("class", "--overrides", "good.csv");
        run("class", "--overrides", "bad.csv").expect(2);
        assertThat(batch("class").text()).contains("good.csv");
        Files.copy(folder.resolve("good.csv"), folder.resolve("out/overrides.csv"));
        assertThat(run("class").expect(2).text()).contains("two overrides files");
    }

    @Test
    void aSecondBatchIsTurnedAway() throws IOException {
        try (OutFolder first = new OutFolder(folder.resolve("out"))) {
            assertThat(run("class").expect(2).text()).contains("Another batch is writing");
            assertThat(first.path().resolve("report.json")).doesNotExist();
        }
    }

    @Test
    void aBatchKilledAtRandomPointsResumesToTheSameGrades() throws Exception {
        for (int i = 0; i < 24; i++) {
            write("class/s" + i + "/hello.c", (i % 3 == 0 ? WRONG : RIGHT) + "// " + i + "\n");
        }
        batch("class");
        Map<String, String> uninterrupted = grades();
        FileUtils.deleteDirectory(folder.resolve("out").toFile());

        Random random = new Random(4);
        File results = folder.resolve("out/.mpigrade/results").toFile();
        for (int stored = 0; stored <= 26; stored += 1 + random.nextInt(7)) {
            Process batch = Grade.in(folder)
                    .command("batch", "class", "--course", "course", "--out", "out")
                    .start();
            int wanted = stored;
            Grade.await(() -> !batch.isAlive() || (results.exists() ? results.list().length : 0) >= wanted);
            Thread.sleep(random.nextInt(150));
            if (random.nextBoolean()) {
                batch.toHandle().destroy();
            } else {
                batch.toHandle().destroyForcibly();
            }
            batch.waitFor();
        }
        assertThat(batch("class").text()).contains("unchanged");
        assertThat(grades()).isEqualTo(uninterrupted);
    }

    @Test
    void aLanguageThatIsLackingStopsOnlyItsOwnSubmissions() throws IOException {
        write("class/c/hello.py", HelloCourse.python(""));
        run("class", "--python", "/bin/false").expect(3);
        assertThat(grades()).containsEntry("a/hello", "passed 10.0").containsEntry("c/hello", "grader_error null");
        assertThat(batch("class").text()).contains("1 program to run");
    }

    private Grade.Result batch(String... arguments) {
        return run(arguments).expect(0);
    }

    private Grade.Result run(String... arguments) {
        return Grade.in(folder)
                .run(Stream.concat(Stream.of("batch", "--course", "course", "--out", "out"), Stream.of(arguments))
                        .toArray());
    }

    private Map<String, String> grades() throws IOException {
        return Grade.grades(Grade.report(folder.resolve("out/report.json")));
    }

    private void write(String path, String text) throws IOException {
        Grade.write(folder.resolve(path), text);
    }
}
