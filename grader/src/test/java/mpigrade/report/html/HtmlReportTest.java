package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.deadlocked;
import static mpigrade.report.html.SampleReports.hidden;
import static mpigrade.report.html.SampleReports.passed;
import static mpigrade.report.html.SampleReports.report;
import static mpigrade.report.html.SampleReports.student;
import static mpigrade.report.html.SampleReports.ungraded;
import static mpigrade.report.html.SampleReports.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    private final SampleReports samples = new SampleReports();

    @TempDir
    Path folder;

    @Test
    void aStudentsFileDependsOnNothingOfAHiddenCaseButItsVerdict() throws IOException {
        CaseResult another =
                SampleReports.run(3, Verdict.DEADLOCK, Diagram.EMPTY, Finding.error("other", "Something else."));

        assertThat(studentPage(hidden(deadlocked(13)), passed(2)))
                .isEqualTo(studentPage(passed(2), hidden(another)))
                .contains("\"withheld\":[\"deadlock\"]");
    }

    @Test
    void aHiddenCaseThatIsNoGradeIsWithheldToo() throws IOException {
        assertThat(studentPage(hidden(ungraded(Verdict.GRADER_ERROR, "No memory for 13 ranks."))))
                .doesNotContain("13 ranks");
    }

    @Test
    void aStudentsFileHoldsOnlyTheirOwnSources() throws IOException {
        samples.sources.put("another hash", "a neighbour's program");

        assertThat(studentPage(passed(2))).contains("ring.Shift").doesNotContain("a neighbour's program");
    }

    @Test
    void aStudentsPageRefusesAClass() {
        Report report = report(List.of(student("student-01"), student("student-02")));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> HtmlReport.writeStudent(folder.resolve("page.html"), report, samples.sources));
    }

    @Test
    void whatStudentsShareIsEmbeddedOnce() throws IOException {
        Path page = folder.resolve("page.html");
        Report report = report(List.of(
                student("student-01", samples.result("ring", passed(1))),
                student("student-02", samples.result("ring", hidden(wrongSum(1))))));

        HtmlReport.writeClass(page, report, samples.sources, SampleReports.marking("out"));

        assertThat(Files.readString(page))
                .containsOnlyOnce("ring.Shift")
                .containsOnlyOnce("Node 0: Sum = 0")
                .containsOnlyOnce("1 x MPI_INT")
                .contains("Rank 1 printed the wrong sum.");
    }

    private String studentPage(CaseResult... runs) throws IOException {
        Path page = folder.resolve("page.html");
        HtmlReport.writeStudent(
                page, report(List.of(student("student-01", samples.result("ring", runs)))), samples.sources);
        return Files.readString(page);
    }
}
