package mpigrade.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import mpigrade.course.Exercise;
import mpigrade.intake.ExerciseMatch;
import mpigrade.intake.ExerciseMatches;
import mpigrade.intake.HandIn;
import mpigrade.intake.PossibleWork;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.StudentResult;
import mpigrade.model.result.StudentResult.OtherFile;
import org.jspecify.annotations.Nullable;

/** One hand-in, sorted into the exercises that count. */
public record Work(HandIn handIn, List<Item> items, List<HandIn.Skipped> otherFiles) {

    /**
     * One exercise of it.
     *
     * @param files empty if no program was found, and then there is no task
     * @param possibleWork the files that were not taken, but may be the work for this exercise
     */
    public record Item(
            Exercise exercise,
            List<Case> cases,
            ExerciseMatch match,
            List<GradedFile> files,
            List<PossibleWork> possibleWork) {
        static Item of(Exercise exercise, List<Case> cases, ExerciseMatches matches) {
            ExerciseMatch match = Objects.requireNonNull(matches.byExercise().get(exercise.id()));
            List<GradedFile> files = match instanceof ExerciseMatch.Found found
                    ? GradedFile.of(found.submission().sources())
                    : List.of();
            return new Item(
                    exercise, cases, match, files, matches.possibleWork().getOrDefault(exercise.id(), List.of()));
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
                                CaseResults.unrun(cases, none.verdict(), none.finding()))
                        .withCandidates(RivalFiles.candidates(this));
            }
            List<CaseResult> results = new ArrayList<>(SpeedPoints.onlyIfRight(cases, ran.apply(this)));
            results.replaceAll(result -> result.verdict() == Verdict.PASSED
                    ? result
                    : result.repeatedBy(checkCommand.apply(files.get(0).path()) + " --exercise " + exercise.id()
                            + " --ranks " + result.ranks()));
            Language language = ((ExerciseMatch.Found) match).submission().language();
            return RivalFiles.noted(
                    this, ExerciseResult.of(exercise.id(), language, exercise.points(), files, results));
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
