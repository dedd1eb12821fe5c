package mpigrade.report.html;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CandidateFile;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.StudentResult;
import mpigrade.model.result.Timing;
import org.jspecify.annotations.Nullable;

/** Turns students' results into what the page holds of them, setting outputs and pictures apart to be shared. */
final class StudentRows {
    record Student(
            String id,
            String name,
            @Nullable String lmsId,
            boolean late,
            @Nullable Double score,
            double maxScore,
            List<Result> results,
            List<StudentResult.OtherFile> otherFiles,
            List<ItemResult> items,
            List<MarkerNote> notes,
            @Nullable Lateness lateness) {}

    /**
     * One exercise of one student.
     *
     * @param settled the verdict is no grade, but a person has given the score
     * @param overridden a person did more than comment
     * @param ran false where every run only repeats one finding, such as a compile error
     * @param opensAt the index of the run to show first
     * @param withheld all that a student learns of the hidden cases: not even their place among the others
     */
    record Result(
            @Nullable String language,
            Verdict verdict,
            boolean settled,
            @Nullable Double score,
            double maxScore,
            List<ExerciseResult.GradedFile> files,
            List<CandidateFile> candidates,
            ExerciseResult.@Nullable Decision override,
            boolean overridden,
            boolean ran,
            List<Run> runs,
            int opensAt,
            List<Verdict> withheld) {}

    /**
     * One run.
     *
     * @param number which of the runs with that many ranks it is
     * @param output an index into {@link #outputs}
     * @param picture an index into {@link #pictures}
     */
    record Run(
            int ranks,
            int number,
            boolean hidden,
            boolean forSpeed,
            boolean ran,
            Verdict verdict,
            @Nullable Double score,
            double maxScore,
            List<Finding> findings,
            @Nullable String repeat,
            int output,
            int picture,
            @Nullable Timing timing) {}

    private final boolean showsHidden;
    private final DistinctValues<List<RankOutput>> outputs = new DistinctValues<>();
    private final DistinctValues<Diagram> diagrams = new DistinctValues<>();

    StudentRows(boolean showsHidden) {
        this.showsHidden = showsHidden;
    }

    Student add(StudentResult student) {
        return new Student(
                student.id(),
                student.name(),
                student.lmsId(),
                student.late(),
                student.score(),
                student.maxScore(),
                student.exercises().stream().map(this::result).toList(),
                student.otherFiles(),
                student.items(),
                student.notes(),
                student.lateness());
    }

    List<List<RankOutput>> outputs() {
        return outputs.values();
    }

    List<Picture> pictures() {
        return diagrams.values().stream().map(Picture::of).toList();
    }

    private Result result(ExerciseResult result) {
        Map<Boolean, List<CaseResult>> isShown =
                result.cases().stream().collect(Collectors.partitioningBy(run -> showsHidden || !run.hidden()));
        List<CaseResult> shown = isShown.getOrDefault(true, List.of());
        // Speed-ups among runs that are all too short for a timeline would be noise.
        boolean timed = shown.stream()
                .anyMatch(run ->
                        run.timing() != null && !run.timing().longestPath().isEmpty());
        return new Result(
                result.language() == null ? null : result.language().title(),
                result.verdict(),
                !result.verdict().isGrade() && result.score() != null,
                result.score(),
                result.maxScore(),
                result.files(),
                result.candidates(),
                result.override(),
                result.override() != null && result.override().changesResult(),
                !result.files().isEmpty() && result.verdict() != Verdict.COMPILE_ERROR,
                IntStream.range(0, shown.size())
                        .mapToObj(index -> run(shown.get(index), Runs.number(shown, index), timed))
                        .toList(),
                firstToShow(shown, result.verdict()),
                isShown.getOrDefault(false, List.of()).stream()
                        .map(CaseResult::verdict)
                        .toList());
    }

    /** A run that gave the exercise its verdict or, if those are hidden, any that failed. Of a pass, the last timed run. */
    private static int firstToShow(List<CaseResult> shown, Verdict verdict) {
        if (verdict == Verdict.PASSED) {
            return IntStream.range(0, shown.size())
                    .filter(index -> hasSpeedUp(shown.get(index)))
                    .max()
                    .orElse(shown.size() - 1);
        }
        boolean verdictShown = shown.stream().anyMatch(run -> run.verdict() == verdict);
        return Runs.clearest(
                shown, run -> run.verdict() != Verdict.PASSED && (run.verdict() == verdict || !verdictShown));
    }

    private static boolean hasSpeedUp(CaseResult run) {
        return run.timing() != null && run.timing().speedUp() != null;
    }

    private Run run(CaseResult run, int number, boolean timed) {
        // A run that lost points for speed has the causes among its findings already.
        List<Finding> lostTime = timed && run.timing() != null ? run.timing().lostTime() : List.of();
        return new Run(
                run.ranks(),
                number,
                run.hidden(),
                run.forSpeed(),
                run.seconds() > 0,
                run.verdict(),
                run.score(),
                run.maxScore(),
                Stream.concat(run.findings().stream(), lostTime.stream())
                        .distinct()
                        .toList(),
                run.repeat(),
                outputs.indexOf(run.output()),
                diagrams.indexOf(run.diagram()),
                timed ? run.timing() : null);
    }
}
