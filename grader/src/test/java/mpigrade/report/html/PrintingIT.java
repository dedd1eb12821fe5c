package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.deadlocked;
import static mpigrade.report.html.SampleReports.passed;
import static mpigrade.report.html.SampleReports.report;
import static mpigrade.report.html.SampleReports.student;
import static mpigrade.report.html.SampleReports.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mpigrade.model.Location;
import mpigrade.model.SimilarPair;
import mpigrade.model.SourceFile;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** The text of each view, as Chromium prints it. */
class PrintingIT extends InBrowser {
    private static final SourceFile LONG_SOURCE = new SourceFile(
            "ring.py",
            IntStream.rangeClosed(1, 200)
                    .mapToObj(line -> "step(" + line + ")\n")
                    .collect(Collectors.joining()));

    @Test
    void aClassPrintsEveryStudentEveryColumnAndWhatIsFolded() throws IOException {
        ExerciseResult[] results = IntStream.rangeClosed(1, 11)
                .mapToObj(number -> samples.result("ex" + number, number == 9 ? wrongSum(2) : passed(2)))
                .toArray(ExerciseResult[]::new);
        Report.Notice[] notices = IntStream.rangeClosed(1, 12)
                .mapToObj(number -> new Report.Notice("entry_not_graded", "stray-" + number, "It is nobody's."))
                .toArray(Report.Notice[]::new);
        openClass(
                report(
                        IntStream.rangeClosed(1, 130)
                                .mapToObj(number -> student("student-" + number, results))
                                .toList(),
                        notices),
                "");

        String printed = browser.print("class");

        assertThat(printed)
                .contains("student-130 50", "ex9", "ex11", "stray-12", "pass on what you received", "median");
        assertThat(StringUtils.countMatches(printed, "wrong output")).isEqualTo(130);
        assertThat(printed).doesNotContain("show ");
        assertThat(browser.texts(NAMES)).as("the screen afterwards").hasSize(100);
    }

    @Test
    void anOpenResultPrintsOnceAndWhole() throws IOException {
        ExerciseResult result = samples.result("ring", LONG_SOURCE, wrongSum(24), deadlocked(32));
        openClass(report(List.of(student("student-1", result), student("student-2", result))), "#student=student-1");

        String printed = browser.print("result");

        assertThat(printed)
                .containsOnlyOnce("rank 1 printed the wrong sum.")
                .contains("node 23: sum", "23 → 0", "every rank waits in mpi_ssend")
                .doesNotContain("student-2", "decide");
        IntStream.range(0, 24).forEach(rank -> assertThat(printed).containsOnlyOnce("node " + rank + ": sum = 276"));
        LONG_SOURCE.text().lines().forEach(line -> assertThat(printed).containsOnlyOnce(line));
    }

    @Test
    void aStudentsPagePrintsItsFoldedExercisesToo() throws IOException {
        openStudent(report(List.of(student(
                "student-1", samples.result("ring", deadlocked(4)), samples.result("grid", LONG_SOURCE, passed(3))))));

        assertThat(browser.print("student"))
                .containsOnlyOnce("mend first")
                .contains(
                        "rank 3 waits in mpi_ssend for rank 0", "node 2: sum = 3", "step(200)", "how this was graded");
    }

    @Test
    void aSimilarPairPrintsBothProgramsButNeitherStudentsResultMentionsIt() throws IOException {
        Report report = report(List.of(
                student("student-1", samples.result("ring", LONG_SOURCE, passed(2))),
                student("student-2", samples.result("ring", LONG_SOURCE, passed(2)))));
        List<Location> lines = List.of(new Location("ring.py", 2), new Location("ring.py", 3));
        openClass(
                report,
                "",
                new SimilarPair(
                        "ring",
                        93,
                        new SimilarPair.Side("student-1", lines),
                        new SimilarPair.Side("student-2", lines)));

        browser.find(".copies a").click();
        browser.find("dialog[open] .pair");
        assertThat(browser.texts(".pair .alike")).containsExactly("step(2)", "step(3)", "step(2)", "step(3)");
        String printed = browser.print("pair");
        assertThat(printed).contains("student-1 and student-2", "93% alike");
        assertThat(StringUtils.countMatches(printed, "step(200)")).isEqualTo(2);

        browser.back();
        browser.find("dialog:not([open])");
        browser.find(NAMES).click();
        browser.find("dialog[open]");
        assertThat(browser.print("half-of-a-pair")).doesNotContain("alike", "student-2");
    }
}
