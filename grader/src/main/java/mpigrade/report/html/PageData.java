package mpigrade.report.html;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;

/**
 * All that the page's script shows.
 *
 * @param verdicts the title of each
 * @param notices by kind, so that a thousand of one kind do not bury another
 */
record PageData(
        Report.Provenance provenance,
        Map<Verdict, String> verdicts,
        List<Column> exercises,
        Map<String, List<Report.Notice>> notices,
        List<Concern> concerns,
        List<CommonMistake> mistakes,
        List<StudentRows.Student> students,
        List<List<RankOutput>> outputs,
        List<Picture> pictures,
        PageSources sources) {

    /** An exercise, and how many students passed it. */
    record Column(String id, String title, long passed) {}

    static PageData forInstructor(Report report, Map<String, String> sources) {
        return of(
                report,
                sources,
                new StudentRows(true),
                Concern.in(report.students()),
                CommonMistake.in(report.students()));
    }

    /** Concerns and mistakes stay out, since they quote the findings of hidden cases too. */
    static PageData forStudent(Report report, Map<String, String> sources) {
        return of(report, sources, new StudentRows(false), List.of(), List.of());
    }

    private static PageData of(
            Report report,
            Map<String, String> sources,
            StudentRows rows,
            List<Concern> concerns,
            List<CommonMistake> mistakes) {
        List<StudentRows.Student> students =
                report.students().stream().map(rows::add).toList();
        return new PageData(
                report.provenance(),
                verdictTitles(),
                report.exercises().stream()
                        .map(exercise -> column(exercise, report.students()))
                        .toList(),
                report.notices().stream()
                        .collect(Collectors.groupingBy(Report.Notice::kind, LinkedHashMap::new, Collectors.toList())),
                concerns,
                mistakes,
                students,
                rows.outputs(),
                rows.pictures(),
                PageSources.of(report.students(), sources));
    }

    private static Map<Verdict, String> verdictTitles() {
        Map<Verdict, String> titles = new EnumMap<>(Verdict.class);
        for (Verdict verdict : Verdict.values()) {
            titles.put(verdict, verdict.title());
        }
        return titles;
    }

    private static Column column(Report.ExerciseTitle exercise, List<StudentResult> students) {
        long passed = students.stream()
                .flatMap(student -> student.exercises().stream())
                .filter(result -> result.id().equals(exercise.id()) && result.verdict() == Verdict.PASSED)
                .count();
        return new Column(exercise.id(), exercise.title(), passed);
    }
}
