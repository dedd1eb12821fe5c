package mpigrade.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import mpigrade.course.Exercise;
import mpigrade.intake.ExerciseMatch;
import mpigrade.intake.HandIn;
import mpigrade.model.Case;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.StudentResult;
import mpigrade.model.result.StudentResult.OtherFile;
import org.jspecify.annotations.Nullable;

/** One hand-in, sorted into the exercises that count. */
public record Work(HandIn handIn, List<Item> items, List<HandIn.Skipped> otherFiles) {

    /** One exercise of it. {@code files} is empty, and there is no task, where no program was found. */
    public record Item(Exercise exercise, List<Case> cases, ExerciseMatch match, List<GradedFile> files) {
        static Item of(Exercise exercise, List<Case> cases, ExerciseMatch match) {
            List<GradedFile> files = match instanceof ExerciseMatch.Found found
                    ? GradedFile.of(found.submission().sources())
                    : List.of();
            return new Item(exercise, cases, match, files);
        }

        public @Nullable Task task() {
            return match instanceof ExerciseMatch.Found found ? new Task(found.submission(), cases, exercise) : null;
        }

        /** {@code checkCommand} turns the program's path into the command that checks it. */
        public ExerciseResult result(Function<Item, List<CaseResult>> ran, UnaryOperator<String> checkCommand) {
            if (match instanceof ExerciseMatch.Unresolved none) {
                return ExerciseResult.of(
                        exercise.id(),
                        null,
                        exercise.points(),
                        files,
                        CaseResults.unrun(cases, none.verdict(), none.finding()));
            }
            List<CaseResult> results = new ArrayList<>(ran.apply(this));
            results.replaceAll(result -> result.verdict() == Verdict.PASSED
                    ? result
                    : result.repeatedBy(checkCommand.apply(files.get(0).path()) + " --exercise " + exercise.id()
                            + " --ranks " + result.ranks()));
            return ExerciseResult.of(
                    exercise.id(),
                    ((ExerciseMatch.Found) match).submission().language(),
                    exercise.points(),
                    files,
                    results);
        }
    }

    public List<Item> programs() {
        return items.stream()
                .filter(item -> item.match() instanceof ExerciseMatch.Found)
                .toList();
    }

    public StudentResult result(Function<Item, ExerciseResult> results) {
        return StudentResult.of(
                handIn.id(),
                handIn.name(),
                handIn.lmsId(),
                handIn.late(),
                items.stream().map(results).toList(),
                otherFiles.stream()
                        .map(file -> new OtherFile(file.path(), file.reason()))
                        .toList());
    }
}
