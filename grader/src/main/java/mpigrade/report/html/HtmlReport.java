package mpigrade.report.html;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import mpigrade.model.result.Report;
import mpigrade.util.Words;

/** A report as one page that needs no other file. {@code sourceBySha256} holds the text of the graded files. */
public final class HtmlReport {
    private HtmlReport() {}

    /** For the instructor: the whole class, hidden cases included. */
    public static void writeClass(Path file, Report report, Map<String, String> sourceBySha256, MarkerData marking)
            throws IOException {
        Map<String, Object> headings = Map.of(
                "title", "Class report",
                "students", Words.count(report.students().size(), "student"),
                "exercises", Words.count(report.exercises().size(), "exercise"),
                "distribution", Distribution.of(report.students()));
        PageTemplate.write(file, "class", headings, PageData.of(report, sourceBySha256, marking));
    }

    /** For the report's only student. Of a hidden case, the file holds the verdict and nothing else. */
    public static void writeStudent(Path file, Report report, Map<String, String> sourceBySha256) throws IOException {
        if (report.students().size() != 1) {
            throw new IllegalArgumentException("a student's page takes a report of exactly one student");
        }
        PageTemplate.write(file, "student", Map.of("title", "Your results"), PageData.of(report, sourceBySha256, null));
    }
}
