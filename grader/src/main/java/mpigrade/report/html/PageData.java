package mpigrade.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mpigrade.model.SimilarPair;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's script shows.
 *
 * @param notices by kind, so that a thousand of one kind do not bury another
 * @param marking absent from a student's page
 */
record PageData(
        Report.Provenance provenance,
        @Nullable String assignment,
        List<Column> exercises,
        Map<String, List<Report.Notice>> notices,
        List<WaitingDecisions> waiting,
        List<Concern> concerns,
        List<CommonMistake> mistakes,
        List<StudentRows.Student> students,
        List<List<RankOutput>> outputs,
        List<Picture> pictures,
        PageSources sources,
        @Nullable MarkerData marking) {

    /** An exercise, and how many students passed it. */
    record Column(String id, String title, long passed) {}

    /** Without {@code marking}, it is for a student. */
    static PageData of(Report report, Map<String, String> sources, @Nullable MarkerData marking) {
        StudentRows rows = new StudentRows(marking != null);
        List<StudentRows.Student> students =
                report.students().stream().map(rows::add).toList();
        // A student's page has no overview, which would quote the findings of hidden cases too.
        List<StudentResult> overview = marking == null ? List.of() : report.students();
        return new PageData(
                report.provenance(),
                report.assignment(),
                report.exercises().stream()
                        .map(exercise -> column(exercise, report.students()))
                        .toList(),
                report.notices().stream()
                        .filter(notice -> !notice.kind().equals(SimilarPair.NOTICE)) // The marking has them in full.
                        .collect(Collectors.groupingBy(Report.Notice::kind, LinkedHashMap::new, Collectors.toList())),
                WaitingDecisions.in(overview),
                Concern.in(overview),
                CommonMistake.in(overview),
                students,
                rows.outputs(),
                rows.pictures(),
                PageSources.of(report.students(), sources),
                marking);
    }

    private static Column column(Report.ExerciseTitle exercise, List<StudentResult> students) {
        long passed = students.stream()
                .flatMap(student -> student.exercises().stream())
                .filter(result -> result.id().equals(exercise.id()) && result.verdict() == Verdict.PASSED)
                .count();
        return new Column(exercise.id(), exercise.title(), passed);
    }
}
