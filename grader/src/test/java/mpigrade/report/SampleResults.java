package mpigrade.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Hashes;

/** Made-up results for the tests of whatever presents them. Each run is worth 5 points. */
public final class SampleResults {
    /** Text that acts on a terminal, XML, Markdown and a workflow's log, if it is let. */
    public static final String MARKUP = "\033[2J\0\u202E<b>&]]>```|%0A\n::error::x";

    private SampleResults() {}

    public static Finding wrongSum(int rank) {
        return Finding.error("wrong_value", "Rank " + rank + " printed the wrong sum.")
                .about("sum")
                .onRanks(List.of(rank))
                .comparing("Sum = 6", "Sum = 5")
                .withHint("Pass the value on size times.")
                .at(new Location("ring.c", 23));
    }

    public static CaseResult run(int ranks, Verdict verdict, Finding... findings) {
        return run(ranks, false, verdict, findings);
    }

    private static CaseResult run(int ranks, boolean hidden, Verdict verdict, Finding... findings) {
        Double score = verdict.isGrade() ? Double.valueOf(verdict == Verdict.PASSED ? 5 : 0) : null;
        String repeat = "grade.sh run ring.c --ranks " + ranks;
        List<CaseResult.RankOutput> output = List.of(new CaseResult.RankOutput(0, "Sum = 5\n", ""));
        return new CaseResult(
                ranks, hidden, verdict, score, 5, 0.25, List.of(findings), repeat, output, Diagram.EMPTY, null, false);
    }

    public static CaseResult hiddenRun(int ranks, Verdict verdict, Finding... findings) {
        return run(ranks, true, verdict, findings);
    }

    public static ExerciseResult exercise(String id, CaseResult... runs) {
        List<GradedFile> files = runs[0].verdict() == Verdict.MISSING
                ? List.of()
                : List.of(new GradedFile(id + ".c", Hashes.sha256(id)));
        return ExerciseResult.of(id, Language.C, 5.0 * runs.length, files, List.of(runs));
    }

    /** An exercise with a run for each verdict, at 1, 2, 3... ranks. */
    public static ExerciseResult exercise(String id, Verdict... verdicts) {
        CaseResult[] runs = new CaseResult[verdicts.length];
        Arrays.setAll(
                runs,
                index -> verdicts[index] == Verdict.PASSED
                        ? run(index + 1, Verdict.PASSED)
                        : run(
                                index + 1,
                                verdicts[index],
                                Finding.error(verdicts[index].id(), "Cause of " + verdicts[index].id() + ".")));
        return exercise(id, runs);
    }

    public static StudentResult student(String id, ExerciseResult... exercises) {
        return StudentResult.of(id, id, null, false, List.of(exercises), List.of());
    }

    public static Report report(StudentResult... students) {
        return report(List.of(students), List.of());
    }

    public static Report report(List<StudentResult> students, List<Report.Notice> notices) {
        List<Report.ExerciseTitle> titles = students.stream()
                .limit(1)
                .flatMap(student -> student.exercises().stream())
                .map(exercise -> new Report.ExerciseTitle(exercise.id(), "The " + exercise.id(), exercise.maxScore()))
                .toList();
        Report.Provenance provenance = new Report.Provenance(
                "1.0.0", Map.of("mpi", "4.1.4"), "bubblewrap", "tuned", List.of("batch"), "2027-01-01T00:00:00Z", 1);
        return new Report(Report.SCHEMA_VERSION, provenance, titles, students, notices);
    }

    /** A student who put {@link #MARKUP} wherever they could. */
    public static StudentResult markedUp() {
        Finding finding = Finding.error("wrong_value", MARKUP)
                .comparing(MARKUP, MARKUP)
                .withHint(MARKUP)
                .at(new Location(MARKUP, 1));
        ExerciseResult exercise = exercise(MARKUP, run(2, Verdict.WRONG_OUTPUT, finding))
                .decided(new ExerciseResult.Decision(MARKUP, 1.0, MARKUP, 0.0, true));
        return StudentResult.of(
                MARKUP, MARKUP, "1", true, List.of(exercise), List.of(new StudentResult.OtherFile(MARKUP, MARKUP)));
    }
}
