package mpigrade.report.ci;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.report.text.FindingText;
import mpigrade.report.text.Phrases;
import mpigrade.report.text.TextPage;
import mpigrade.util.AtomicFile;
import mpigrade.util.Printable;

/** JUnit XML for CI: a suite for each student, and a test for each run. What is not a grade is an error. */
public final class JUnitReport {
    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(Path file, Report report) throws IOException {
        AtomicFile.write(file, out -> {
            try {
                new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"))
                        .suites(report);
            } catch (XMLStreamException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }

    private void suites(Report report) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", "mpigrade");
        totals(report.students().stream()
                .flatMap(student -> runs(student).stream())
                .toList());
        for (StudentResult student : report.students()) {
            open("testsuite", student.id());
            totals(runs(student));
            for (ExerciseResult exercise : student.exercises()) {
                tests(student, exercise);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void tests(StudentResult student, ExerciseResult exercise) throws XMLStreamException {
        // GitLab drops a test whose name repeats, as those of hidden runs would.
        Map<String, Integer> seen = new HashMap<>();
        for (CaseResult run : exercise.cases()) {
            String name = student.id() + ": " + exercise.id() + ", " + Phrases.run(run);
            int occurrence = seen.merge(name, 1, Integer::sum);
            open("testcase", occurrence == 1 ? name : name + " (" + occurrence + ")");
            attribute("classname", student.id() + "." + exercise.id());
            time(run.seconds());
            if (run.verdict() != Verdict.PASSED) {
                xml.writeStartElement(run.verdict().isGrade() ? "failure" : "error");
                attribute("type", run.verdict().id());
                attribute("message", run.verdict().title());
                xml.writeCharacters(explanation(run));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
    }

    private static String explanation(CaseResult run) {
        TextPage page = new TextPage(false);
        FindingText.write(page, run);
        FindingText.repeat(page, 2, run);
        return page.toString();
    }

    private static List<CaseResult> runs(StudentResult student) {
        return student.exercises().stream()
                .flatMap(exercise -> exercise.cases().stream())
                .toList();
    }

    private void totals(List<CaseResult> runs) throws XMLStreamException {
        long errors = runs.stream().filter(run -> !run.verdict().isGrade()).count();
        long passes =
                runs.stream().filter(run -> run.verdict() == Verdict.PASSED).count();
        attribute("tests", String.valueOf(runs.size()));
        attribute("failures", String.valueOf(runs.size() - passes - errors));
        attribute("errors", String.valueOf(errors));
        time(runs.stream().mapToDouble(CaseResult::seconds).sum());
    }

    private void open(String element, String name) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        attribute("name", name);
    }

    private void time(double seconds) throws XMLStreamException {
        attribute("time", String.format(Locale.ROOT, "%.3f", seconds));
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, Printable.line(value));
    }
}
