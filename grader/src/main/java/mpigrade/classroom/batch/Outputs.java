package mpigrade.classroom.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.classroom.gradebook.FilledGradebook;
import mpigrade.classroom.gradebook.Gradebook;
import mpigrade.classroom.gradebook.GradesCsv;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report;
import mpigrade.report.feedback.Feedback;
import mpigrade.report.html.HtmlReport;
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
    private static final String MOODLE_FEEDBACK = "moodle-feedback.zip";
    private static final String UPLOAD = "gradebook-filled.csv";

    private final OutFolder out;
    private final Roster roster;
    private final @Nullable Gradebook gradebook;
    private final Map<String, String> feedbackPrefixes = new HashMap<>();
    private final List<String> names = new ArrayList<>(List.of(PAGE, REPORT, GRADES));

    /** Claims the names now, so that a clash shows before any grading. */
    Outputs(OutFolder out, Roster roster, @Nullable Gradebook gradebook) throws IOException {
        this.roster = roster;
        this.out = out;
        this.gradebook = gradebook;
        for (HandIn handIn : roster.handIns()) {
            if (handIn.feedbackPrefix() != null) {
                feedbackPrefixes.put(handIn.id(), handIn.feedbackPrefix());
            }
        }
        if (!feedbackPrefixes.isEmpty()) {
            names.add(MOODLE_FEEDBACK);
        }
        if (gradebook != null) {
            names.add(UPLOAD);
        }
        out.claim(names);
    }

    Batch.Finished write(Report graded, Map<String, String> sources) throws IOException {
        FilledGradebook filled = gradebook == null ? null : gradebook.fill(graded, roster::format);
        Report report = filled == null ? graded : graded.noting(filled.notices());
        Set<String> written = new HashSet<>(names);
        List<IORunnable> writers = List.of(
                () -> Json.write(out.path().resolve(REPORT), report),
                () -> HtmlReport.writeClass(out.path().resolve(PAGE), report, sources),
                () -> written.addAll(writeFeedback(report)));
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
        if (!feedbackPrefixes.isEmpty()) {
            AtomicFile.write(
                    out.path().resolve(MOODLE_FEEDBACK), zip -> Feedback.moodleZip(zip, report, feedbackPrefixes));
        }
        return paths;
    }
}
