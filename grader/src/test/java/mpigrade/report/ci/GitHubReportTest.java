package mpigrade.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static mpigrade.model.Verdict.CRASHED;
import static mpigrade.model.Verdict.DEADLOCK;
import static mpigrade.model.Verdict.MISSING;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.model.Verdict.WRONG_OUTPUT;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.hiddenRun;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.run;
import static mpigrade.report.SampleResults.student;
import static mpigrade.report.SampleResults.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mpigrade.model.Finding;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.report.SampleResults;
import org.junit.jupiter.api.Test;

class GitHubReportTest {
    @Test
    void annotatesEachFaultOnceWhereItLies() {
        ExerciseResult ring = exercise(
                "ring",
                run(1, PASSED, Finding.note("unfreed", "Not freed.")),
                run(4, WRONG_OUTPUT, wrongSum(3).comparing(null, null).withHint(null)),
                run(6, WRONG_OUTPUT, wrongSum(5)),
                hiddenRun(97, DEADLOCK, Finding.error("cycle", "secret")));
        Report report = report(student("student-01", ring, exercise("hello", MISSING, MISSING)));

        assertThat(GitHubReport.annotations(report, path -> "a,b/" + path).lines())
                .containsExactly(
                        "::notice file=a%2Cb/ring.c,title=ring::Note: Not freed.",
                        "::error file=a%2Cb/ring.c,line=23,title=ring%3A wrong output with 4 and 6 ranks"
                                + "::Rank 3 printed the wrong sum.%0A  at        ring.c:23",
                        "::error title=hello%3A missing::Cause of missing.");
    }

    @Test
    void sharesTenAnnotationsAmongTheExercisesAndNamesTheRest() {
        ExerciseResult[] exercises = IntStream.range(0, 8)
                .mapToObj(number -> exercise(
                        "task" + number,
                        run(2, CRASHED, Finding.error("crash", "First.")),
                        run(3, DEADLOCK, Finding.error("cycle", "Second."))))
                .toArray(ExerciseResult[]::new);

        List<String> lines = GitHubReport.annotations(report(student("a", exercises)), path -> path)
                .lines()
                .toList();

        assertThat(lines).hasSize(10);
        assertThat(lines.subList(0, 8)).allMatch(line -> line.contains("First."));
        assertThat(lines.get(9))
                .startsWith("::error title=7 more in the job summary::")
                .contains("task7: deadlock");
    }

    @Test
    void letsNoTextStartACommand() {
        assertThat(GitHubReport.annotations(report(SampleResults.markedUp()), path -> path))
                .hasLineCount(1)
                .contains("%250A")
                .doesNotContain("\033");
        List<String> log = GitHubReport.inert("::error::x\n").lines().toList();
        assertThat(log).containsExactly(log.get(0), "::error::x", log.get(0).replace("stop-commands::", "") + "::");
    }

    @Test
    void keepsMarkupInTheSummaryAsText() {
        assertThat(GitHubReport.summary(report(SampleResults.markedUp())))
                .startsWith("## mpigrade: 1/5\n")
                .contains("\\<b\\>\\&\\]\\]\\>\\`\\`\\`\\|", "\n````text\n")
                .endsWith("\n````\n");
    }

    @Test
    void summarisesAClassByItsTable() {
        Report report = report(student("a", exercise("ring", PASSED)), student("b", exercise("ring", CRASHED)));

        assertThat(GitHubReport.summary(report)).contains("```text\nStudent", "1 passed, 1 crashed");
    }

    @Test
    void staysWithinWhatGitHubShows() {
        Finding flood = Finding.error("crash", "李".repeat(400_000));
        String summary = GitHubReport.summary(report(student("a", exercise("ring", run(1, CRASHED, flood)))));

        assertThat(summary.getBytes(UTF_8).length).isLessThan(1 << 20);
        assertThat(summary).endsWith("...\n```\n");
    }
}
