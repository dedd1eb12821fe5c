package mpigrade.model.result;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON report of {@code check}, {@code run} and {@code batch}; docs/report.schema.json describes it.
 *
 * @param notices what belongs to no one student, such as entries of a download that were not graded
 * @param assignment the name of the assignment that a batch graded, if it graded one
 */
public record Report(
        int schemaVersion,
        Provenance provenance,
        List<ExerciseTitle> exercises,
        List<StudentResult> students,
        List<Notice> notices,
        @Nullable String assignment) {
    public static final int SCHEMA_VERSION = 1;

    /** A report that is of no assignment. */
    public Report(
            int schemaVersion,
            Provenance provenance,
            List<ExerciseTitle> exercises,
            List<StudentResult> students,
            List<Notice> notices) {
        this(schemaVersion, provenance, exercises, students, notices, null);
    }

    public Report noting(List<Notice> more) {
        return new Report(
                schemaVersion,
                provenance,
                exercises,
                students,
                Stream.concat(notices.stream(), more.stream()).toList(),
                assignment);
    }

    /** What it takes to get the same grades again; {@code versions} maps each tool to its version. */
    public record Provenance(
            String grader,
            Map<String, String> versions,
            String isolation,
            String launch,
            List<String> command,
            String startedAt,
            double seconds) {}

    /** An exercise that counts. Every student has a result for each, in this order. */
    public record ExerciseTitle(String id, String title, double maxScore) {}

    /** {@code kind} is a stable snake_case name; {@code subject} is the entry, file or person concerned. */
    public record Notice(String kind, String subject, String message) {}
}
