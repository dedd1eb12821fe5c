package mpigrade.report.ci;

import static mpigrade.model.Verdict.DEADLOCK;
import static mpigrade.model.Verdict.GRADER_ERROR;
import static mpigrade.model.Verdict.NEEDS_REVIEW;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.model.Verdict.WRONG_OUTPUT;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.hiddenRun;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.run;
import static mpigrade.report.SampleResults.student;
import static mpigrade.report.SampleResults.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import mpigrade.model.result.StudentResult;
import mpigrade.report.SampleResults;
import mpigrade.util.Printable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class JUnitReportTest {
    @TempDir
    Path folder;

    private Document written(StudentResult... students) throws Exception {
        Path file = folder.resolve("junit.xml");
        JUnitReport.write(file, report(students));
        return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file.toFile());
    }

    private static List<String> select(Document xml, String path) throws Exception {
        NodeList nodes =
                (NodeList) XPathFactory.newDefaultInstance().newXPath().evaluate(path, xml, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> nodes.item(index).getTextContent())
                .toList();
    }

    @Test
    void tellsFailuresFromResultsThatAreNotGrades() throws Exception {
        Document xml = written(
                student("student-01", exercise("ring", run(1, PASSED), run(4, WRONG_OUTPUT, wrongSum(3)))),
                student("student-02", exercise("ring", NEEDS_REVIEW, GRADER_ERROR)));

        assertThat(select(xml, "/testsuites/testsuite/@failures")).containsExactly("1", "0");
        assertThat(select(xml, "/testsuites/testsuite/@errors")).containsExactly("0", "2");
        assertThat(select(xml, "//error/@type")).containsExactly("needs_review", "grader_error");
        assertThat(select(xml, "//failure").get(0)).contains("Rank 3", "Sum = 6", "--ranks 4");
        assertThat(select(xml, "//testcase[@classname and @time='0.250']/@name"))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void keepsHiddenRunsApartAndHidden() throws Exception {
        Document xml =
                written(student("a", exercise("ring", hiddenRun(97, DEADLOCK, wrongSum(96)), hiddenRun(98, PASSED))));

        assertThat(select(xml, "//testcase/@name")).containsExactly("a: ring, hidden run", "a: ring, hidden run (2)");
        assertThat(select(xml, "//failure")).containsExactly("✗ hidden run: deadlock\n");
    }

    @Test
    void keepsMarkupAsText() throws Exception {
        Document xml = written(SampleResults.markedUp());

        assertThat(select(xml, "//testsuite/@name")).containsExactly(Printable.line(SampleResults.MARKUP));
        assertThat(select(xml, "//failure").get(0)).contains("<U+0000><U+202E><b>&]]>");
    }
}
