package mpigrade.classroom.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.classroom.gradebook.Enrolment;
import mpigrade.classroom.gradebook.FilledGradebook;
import mpigrade.classroom.gradebook.GradesCsv;
import mpigrade.model.result.Report;
import mpigrade.report.feedback.Feedback;
import mpigrade.report.html.HtmlReport;
import mpigrade.report.html.MarkerData;
import mpigrade.util.AtomicFile;
import mpigrade.util.Json;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** The files that a batch leaves for people. */
final class Outputs {
    static final String REPORT = "report.json";
    private static final String PAGE = "report.html";
    private static final String GRADES = "grades.csv";
    private static final String FEEDBACK = "feedback/";
    private static final String UPLOAD = "gradebook-filled.csv";

    private final OutFolder out;
    private final @Nullable Enrolment toFill;
    private final MoodleDelivery moodle;
    private final List<Report.Notice> notices = new ArrayList<>();
    private final List<String> names = new ArrayList<>(List.of(PAGE, REPORT, GRADES));

    /** Claims the names now, so that a clash shows before any grading. {@code gradebook} is null if none is to be filled. */
    Outputs(OutFolder out, MoodleDelivery moodle, @Nullable Enrolment gradebook) throws IOException {
        this.out = out;
        this.moodle = moodle;
        this.toFill = gradebook != null && gradebook.canBeFilled() ? gradebook : null;
        if (toFill != null) {
            names.add(UPLOAD);
        } else if (gradebook != null) {
            notices.add(new Report.Notice(
                    "anonymous_assignment",
                    UPLOAD,
                    "It is not written, since Canvas cannot import the grades of an anonymous assignment. Enter them in"
                            + " SpeedGrader, whose address shows each student's anonymous id."));
        }
        if (!moodle.prefixes().isEmpty()) {
            names.add(MoodleDelivery.ZIP);
        }
        notices.addAll(moodle.notices());
        out.claim(names);
    }

    Batch.Finished write(Report graded, Map<String, String> sources, MarkerData markerData, boolean revealHiddenRuns)
            throws IOException {
        FilledGradebook filled = toFill == null ? null : toFill.fill(graded);
        Report report =
                graded.noting(filled == null ? List.of() : filled.notices()).noting(notices);
        Set<String> written = new HashSet<>(names);
        List<IORunnable> writers = List.of(
                () -> Json.write(out.path().resolve(REPORT), report),
                () -> HtmlReport.writeClass(out.path().resolve(PAGE), report, sources, markerData),
                () -> written.addAll(writeFeedback(revealHiddenRuns ? Feedback.revealing(report) : report)));
        try {
            writers.parallelStream().forEach(writer -> writer.asRunnable().run());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        out.write(GRADES, GradesCsv.text(report));
        if (filled != null) {
            out.write(UPLOAD, filled.text());
        }
        out.keepOnly(written);
        List<String> shown = new ArrayList<>(names);
        shown.add(FEEDBACK);
        return new Batch.Finished(report, shown);
    }

    private List<String> writeFeedback(Report report) throws IOException {
        Map<String, String> files = Feedback.files(report);
        List<String> paths =
                files.keySet().stream().map(name -> FEEDBACK + name).toList();
        out.claim(paths);
        for (Map.Entry<String, String> file : files.entrySet()) {
            out.write(FEEDBACK + file.getKey(), file.getValue());
        }
        if (!moodle.prefixes().isEmpty()) {
            AtomicFile.write(
                    out.path().resolve(MoodleDelivery.ZIP), zip -> Feedback.moodleZip(zip, report, moodle.prefixes()));
        }
        return paths;
    }
}
