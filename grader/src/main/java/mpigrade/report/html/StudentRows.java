package mpigrade.report.html;

import java.util.ArrayList;
import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;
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
            List<StudentResult.OtherFile> otherFiles) {}

    /** {@code withheld} is all that a student learns of the hidden cases: not even their place among the others. */
    record Result(
            @Nullable String language,
            Verdict verdict,
            @Nullable Double score,
            double maxScore,
            List<ExerciseResult.GradedFile> files,
            ExerciseResult.@Nullable Decision override,
            List<Run> runs,
            List<Verdict> withheld) {}

    /** {@code output} and {@code picture} are indexes into {@link #outputs} and {@link #pictures}. */
    record Run(
            int ranks,
            boolean hidden,
            Verdict verdict,
            @Nullable Double score,
            double maxScore,
            List<Finding> findings,
            @Nullable String repeat,
            int output,
            int picture) {}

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
                student.otherFiles());
    }

    List<List<RankOutput>> outputs() {
        return outputs.values();
    }

    List<Picture> pictures() {
        return diagrams.values().stream().map(Picture::of).toList();
    }

    private Result result(ExerciseResult result) {
        List<Run> runs = new ArrayList<>();
        List<Verdict> withheld = new ArrayList<>();
        for (CaseResult run : result.cases()) {
            if (showsHidden || !run.hidden()) {
                runs.add(run(run));
            } else {
                withheld.add(run.verdict());
            }
        }
        return new Result(
                result.language() == null ? null : result.language().title(),
                result.verdict(),
                result.score(),
                result.maxScore(),
                result.files(),
                result.override(),
                runs,
                withheld);
    }

    private Run run(CaseResult run) {
        return new Run(
                run.ranks(),
                run.hidden(),
                run.verdict(),
                run.score(),
                run.maxScore(),
                run.findings(),
                run.repeat(),
                outputs.indexOf(run.output()),
                diagrams.indexOf(run.diagram()));
    }
}
