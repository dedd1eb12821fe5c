package mpigrade.report.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static mpigrade.model.Verdict.NEEDS_REVIEW;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.model.Verdict.WRONG_OUTPUT;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.run;
import static mpigrade.report.SampleResults.student;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import mpigrade.model.Finding;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.report.SampleResults;
import org.junit.jupiter.api.Test;

class FeedbackTest {
    private static final Report REPORT = report(
            List.of(
                    student("one", exercise("ring", run(4, WRONG_OUTPUT, SampleResults.wrongSum(3)))),
                    student(
                            "other",
                            exercise("ring", run(4, NEEDS_REVIEW, Finding.error("owner", "It may be student-03's.")))),
                    student("student-03", exercise("ring", PASSED))),
            List.of(new Report.Notice("no_hand_in", "student-04", "Nothing.")));

    @Test
    void tellsEachStudentOnlyOfTheirOwnWork() {
        Map<String, String> files = Feedback.files(REPORT);

        assertThat(files).containsOnlyKeys("one.txt", "other.txt", "student-03.txt");
        assertThat(files.get("one.txt"))
                .contains("Feedback for one", "Rank 3", "0/5")
                .doesNotContain("other", "student-0");
        assertThat(files.get("other.txt")).contains("No total yet").doesNotContain("/5", "Rank 3", "student-0");
    }

    @Test
    void givesAnyIdASafeNameOfItsOwnThatNeedsNoOtherStudent() {
        StudentResult[] students = Stream.of(
                        "a/b",
                        "a_b",
                        "a\\b",
                        "..",
                        "-rf",
                        "é",
                        "e",
                        "李",
                        "王",
                        "x".repeat(300),
                        "x".repeat(301),
                        SampleResults.MARKUP)
                .map(id -> student(id, exercise("ring", PASSED)))
                .toArray(StudentResult[]::new);

        assertThat(Feedback.files(report(students)).keySet())
                .hasSameSizeAs(students)
                .allMatch(name -> name.matches("\\w[\\w.@~-]{0,120}\\.txt"))
                .contains(Feedback.files(report(students[2])).firstKey());
    }

    @Test
    void namesTheZipsEntriesAsTheDownloadDoes() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Feedback.moodleZip(
                out,
                REPORT,
                Map.of("one", "Ünal_11_assignsubmission_file/", "other", ". Other_12_assignsubmission_file_"));

        Map<String, String> entries = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(out.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        Map<String, String> files = Feedback.files(REPORT);
        assertThat(entries)
                .isEqualTo(Map.of(
                        "Ünal_11_assignsubmission_file/mpigrade-feedback.txt", files.get("one.txt"),
                        " Other_12_assignsubmission_file_mpigrade-feedback.txt", files.get("other.txt")));
    }

    @Test
    void aReviewThatAScoreHasSettledNoLongerAsksForOne() {
        ExerciseResult settled =
                exercise("ring", NEEDS_REVIEW).decided(new ExerciseResult.Decision(null, 4.0, "Read it.", null, false));

        assertThat(Feedback.files(report(student("one", settled))).get("one.txt"))
                .contains("reviewed", "4/5", "Read it.")
                .doesNotContain("needs review", "could not judge");
    }
}
