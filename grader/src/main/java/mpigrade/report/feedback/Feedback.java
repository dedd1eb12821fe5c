package mpigrade.report.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.report.text.TextReport;
import mpigrade.util.FileNames;
import mpigrade.util.Printable;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.lang3.StringUtils;

/** What each student is told, as a text file with nothing of anyone else's. */
public final class Feedback {
    /** Moodle replaces a feedback file of the same name, so this is one that no colleague would choose. */
    private static final String NAME_IN_MOODLE = "mpigrade-feedback.txt";

    /** The same for every zip, so that the same feedback gives the same bytes. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Feedback() {}

    /** By file name. A name depends on the student's id alone. */
    public static SortedMap<String, String> files(Report report) {
        SortedMap<String, String> files = new TreeMap<>();
        report.students().forEach(student -> files.put(FileNames.safe(student.id()) + ".txt", text(report, student)));
        return files;
    }

    /**
     * The zip for "Upload multiple feedback files in a zip". Moodle tells whose a file is from the start of its name,
     * as in the download; a student with no such prefix is left out. The stream stays open.
     */
    public static void moodleZip(OutputStream out, Report report, Map<String, String> feedbackPrefixByStudentId)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            for (StudentResult student : report.students()) {
                String prefix = feedbackPrefixByStudentId.get(student.id());
                if (prefix != null) {
                    // Moodle skips a file whose name starts with a dot or a tilde. It does not read the person's name.
                    ZipEntry entry = new ZipEntry(StringUtils.stripStart(prefix, ".~") + NAME_IN_MOODLE);
                    entry.setTimeLocal(ENTRY_TIME);
                    zip.putNextEntry(entry);
                    zip.write(text(report, student).getBytes(UTF_8));
                }
            }
        }
    }

    /** The report with its hidden runs shown like any other, for feedback after the deadline. */
    public static Report revealing(Report report) {
        List<StudentResult> students = report.students().stream()
                .map(student -> student.withExercises(student.exercises().stream()
                        .map(exercise -> exercise.withCases(
                                exercise.cases().stream().map(CaseResult::shown).toList()))
                        .toList()))
                .toList();
        return new Report(
                report.schemaVersion(),
                report.provenance(),
                report.exercises(),
                students,
                report.notices(),
                report.assignment());
    }

    private static String text(Report report, StudentResult student) {
        List<ExerciseResult> exercises =
                student.exercises().stream().map(Feedback::forStudent).toList();
        StudentResult shown = student.withExercises(exercises);
        String heading = "Feedback for " + Printable.line(student.name()) + (student.late() ? " (handed in late)" : "");
        return heading + "\n\n" + new TextReport(false).student(report, shown);
    }

    private static ExerciseResult forStudent(ExerciseResult exercise) {
        return exercise.withCases(
                exercise.cases().stream().map(Feedback::forStudent).toList());
    }

    /** Why a run has no grade is written for the instructor, and may name other people or the course's files. */
    private static CaseResult forStudent(CaseResult run) {
        if (run.verdict().isGrade()) {
            return run;
        }
        List<Finding> findings =
                List.of(Finding.error(run.verdict().id(), "The grader could not judge this by itself."));
        return new CaseResult(
                run.ranks(),
                run.hidden(),
                run.verdict(),
                null,
                run.maxScore(),
                run.seconds(),
                findings,
                null,
                List.of(),
                Diagram.EMPTY,
                null,
                run.forSpeed());
    }
}
