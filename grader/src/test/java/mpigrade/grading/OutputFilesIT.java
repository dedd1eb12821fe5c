package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a class's output files, and what the runs and the packages get to see. */
class OutputFilesIT {
    @TempDir
    Path folder;

    private void handIn(String student, String statements) throws IOException {
        Grade.write(folder.resolve("class/" + student + "/copy.c"), CopyCourse.program(statements));
    }

    private Grade.Result batch() {
        return Grade.in(folder).run("batch", "class", "--course", "course", "-e", "copy", "--out", "out");
    }

    private ExerciseResult result(String student) throws IOException {
        return Grade.report(folder.resolve("out/report.json")).students().stream()
                .filter(each -> each.id().equals(student))
                .findFirst()
                .orElseThrow()
                .exercises()
                .get(0);
    }

    @Test
    void onlyAPlainFileThatTheRunWroteCounts() throws IOException {
        CopyCourse.write(folder.resolve("course"));
        Path answer = Grade.write(folder.resolve("answer/copy.txt"), "1001\n");
        handIn("right", CopyCourse.RIGHT);
        handIn("link", "symlink(\"" + answer + "\", \"out/copy.txt\");");
        handIn("linked-folder", "rmdir(\"out\"); symlink(\"" + answer.getParent() + "\", \"out\");");
        handIn("pipe", "mkfifo(\"out/copy.txt\", 0644);");
        handIn("huge", "ftruncate(fileno(fopen(\"out/copy.txt\", \"w\")), 70 << 20);");
        handIn("handed-in", "");
        Grade.write(folder.resolve("class/handed-in/out/copy.txt"), "1001\n");
        handIn("talks", "printf(\"%d\\n\", number); fprintf(fopen(\"out/copy.txt\", \"w\"), \"%d\\n\", -number);");
        batch().expect(0);

        assertThat(result("right").score()).isEqualTo(10);
        Map.of(
                        "link", "is a symbolic link",
                        "linked-folder", "is a symbolic link",
                        "pipe", "a pipe",
                        "huge", "more than 64 MiB",
                        "handed-in", "was not written",
                        "talks", "\"-1001\" in place of \"1001\"")
                .forEach((student, cause) -> {
                    ExerciseResult result = Uncheck.get(() -> result(student));
                    assertThat(result.score()).as(student).isZero();
                    assertThat(result.cause()).contains(cause);
                });
        assertThat(folder.resolve("out/report.json")).content().contains(CopyCourse.HIDDEN_INPUT);
        assertThat(folder.resolve("out/feedback/talks.txt"))
                .content()
                .contains("1001")
                .doesNotContain(CopyCourse.HIDDEN_INPUT);
    }

    @Test
    void theReferenceRunsOnceForAClassAndAgainWhenItChanges() throws IOException {
        CopyCourse.write(folder.resolve("course"));
        Grade.write(
                folder.resolve("course/testcases/copy.yaml"), "title: T\nranks: [1]\nstdin: '1'\noutputs: reference");
        // No two runs of this reference print the same. The folder's name keeps it apart from earlier tests' results.
        Path reference = folder.resolve("course/reference/copy/copy.c");
        Grade.write(reference, CopyCourse.program("system(\"date +%s%N\"); // " + folder));
        for (String student : List.of("ada", "ben", "cy")) {
            handIn(student, "puts(\"" + student + "\");");
        }
        batch().expect(0);
        String first = expected("ada");
        assertThat(List.of(expected("ben"), expected("cy"))).containsOnly(first);

        handIn("ada", "puts(\"7\");");
        assertThat(batch().expect(0).text()).contains("2 unchanged");
        assertThat(expected("ada")).isEqualTo(first);

        Grade.write(reference, CopyCourse.program("puts(\"7\");"));
        batch().expect(0);
        assertThat(result("ada").score()).isEqualTo(10);
        assertThat(expected("ben")).isEqualTo("7");
    }

    @Test
    void aReferenceThatFailsOrNeverHasAnOutputGivesNoGrade() throws IOException {
        Map<String, String> references = Map.of(
                "crashes", "abort();",
                "silent", "puts(\"Time 1\");",
                "sparse", "if (number > 1) puts(\"two\");");
        for (Map.Entry<String, String> each : references.entrySet()) {
            String id = each.getKey();
            Grade.write(folder.resolve("course/testcases/" + id + ".yaml"), """
                    title: T
                    ranks: [{ count: 1, stdin: 1 }, { count: 1, stdin: 2 }]
                    outputs: [{ ignore: Time }]
                    """);
            Grade.write(
                    folder.resolve("course/reference/" + id + "/" + id + ".c"), CopyCourse.program(each.getValue()));
            Grade.write(folder.resolve("ada/" + id + ".c"), CopyCourse.program("// " + id));
        }
        Grade.Result checked = Grade.in(folder).run("check", "ada", "--course", "course", "--json", "report.json");

        assertThat(Grade.grades(Grade.report(folder.resolve("report.json"))).values())
                .containsExactly("grader_error null", "grader_error null", "wrong_output 5.0");
        assertThat(checked.text()).contains("The reference crashes.c of crashes fails on 1 rank", "finds nothing");
    }

    private String expected(String student) throws IOException {
        return result(student).cases().get(0).findings().get(0).expected();
    }

    @Test
    void aRunFindsNeitherTheExpectedOutputNorAnotherRunsInput() throws IOException {
        Path course = CopyCourse.write(folder.resolve("course"));
        Grade.write(course.resolve("testcases/copy.yaml"), """
                title: T
                ranks: [{ count: 1, files: [{ name: first.txt, text: a }] }, { count: 1, generator: none }]
                stdin: 7
                outputs: [{ file: out/copy.txt }]
                """);
        handIn(
                "ada",
                "system(\"find / -path /proc -prune -o -path /usr -prune -o"
                        + " '(' -name copy.txt -o -name first.txt -o -name make.c -o -name copy.yaml ')' -print\");");
        batch().expect(0);
        List<CaseResult> runs = result("ada").cases();
        assertThat(runs.get(0).output().get(0).stdout().lines())
                .isNotEmpty()
                .allMatch(path -> path.endsWith("/first.txt"));
        assertThat(runs.get(1).output()).allMatch(rank -> rank.stdout().isEmpty());
    }

    @Test
    void aHandoutChecksItsVisibleRunsAndHoldsNothingElse() throws IOException {
        Path course = CopyCourse.write(folder.resolve("course"));
        Grade.write(course.resolve("testcases/copy.grading/1/in.txt"), "visible file");
        Grade.write(course.resolve("testcases/copy.grading/2/in.txt"), "hidden file");
        Grade.write(course.resolve("testcases/copy.yaml"), CopyCourse.EXERCISE + "files: '{run}'\n");
        Grade.in(folder)
                .run("handout", "--course", "course", "--out", "handout")
                .expect(0);

        Path handout = folder.resolve("handout");
        try (Stream<Path> files = Files.walk(handout.resolve("testcases"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> Uncheck.get(() -> Files.readString(file)))
                            .collect(Collectors.joining()))
                    .contains("1001", "visible file")
                    .doesNotContain("777", "hidden file", "The solution", "atoi");
        }
        Grade.write(handout.resolve("copy.c"), CopyCourse.program(CopyCourse.RIGHT));
        Grade student = Grade.in(handout).script(handout.resolve("grade.sh"));
        assertThat(student.run("check").expect(0).text()).contains("10/10");
    }
}
