package mpigrade.packaging.gradescope;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Scores;
import mpigrade.model.result.StudentResult;
import mpigrade.report.text.TextReport;
import mpigrade.util.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's results.json. It must have a score, so where part of the work has no grade, the score is what was
 * earned so far and the first line says so.
 */
@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
record GradescopeResults(double score, String output, String outputFormat, List<Part> tests) {
    private static final String PLAIN = "text";
    private static final int MOST_OTHER_FILES = 20;

    /** One of Gradescope's tests: an exercise's visible runs, or its hidden ones. With no graded run it has no score. */
    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Part(
            String name,
            String number,
            @Nullable Double score,
            double maxScore,
            String status,
            String output,
            String outputFormat,
            String visibility) {}

    static GradescopeResults of(StudentResult student, UnaryOperator<String> titles) {
        List<Part> parts = new ArrayList<>();
        double score = 0;
        int number = 0;
        for (ExerciseResult exercise : student.exercises()) {
            String title = titles.apply(exercise.id());
            List<CaseResult> visible =
                    exercise.cases().stream().filter(run -> !run.hidden()).toList();
            List<CaseResult> hidden = exercise.cases().stream()
                    .filter(CaseResult::hidden)
                    .map(CaseResult::shown)
                    .toList();
            parts.add(part(title, ++number + ".1", exercise, visible, "visible"));
            if (!hidden.isEmpty()) {
                parts.add(part(title + ", hidden runs", number + ".2", exercise, hidden, "hidden"));
            }
            score += earned(exercise.cases());
        }
        return new GradescopeResults(Scores.round(score), summary(student), PLAIN, parts);
    }

    private static Part part(
            String title, String number, ExerciseResult whole, List<CaseResult> runs, String visibility) {
        double points =
                Scores.round(runs.stream().mapToDouble(CaseResult::maxScore).sum());
        ExerciseResult result = ExerciseResult.of(whole.id(), whole.language(), points, whole.files(), runs);
        return new Part(
                result.verdict().isGrade()
                        ? title
                        : title + " (NOT GRADED: " + result.verdict().title() + ")",
                number,
                runs.stream().anyMatch(run -> run.score() != null) ? earned(runs) : null,
                points,
                result.verdict() == Verdict.PASSED ? "passed" : "failed",
                new TextReport(false).exercise(title, result),
                PLAIN,
                visibility);
    }

    private static double earned(List<CaseResult> runs) {
        return Scores.round(runs.stream()
                .map(CaseResult::score)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .sum());
    }

    /** Students read this, so it has no rank count, verdict or total that a hidden run went into. */
    private static String summary(StudentResult student) {
        List<String> lines = new ArrayList<>();
        if (student.score() == null) {
            lines.add("THIS IS NOT A FINAL GRADE. The score leaves out what could not be graded:");
        }
        for (ExerciseResult exercise : student.exercises()) {
            if (!exercise.verdict().isGrade()) {
                lines.add(
                        "  " + exercise.id()
                                + (exercise.verdict() == Verdict.NEEDS_REVIEW
                                        ? ": it is unclear which file to grade. See below, then submit again or ask your instructor."
                                        : ": the autograder did not finish it. Submit again, and tell your instructor if this stays."));
            }
        }
        if (!student.otherFiles().isEmpty()) {
            lines.add("Files that were not used:");
        }
        student.otherFiles().stream()
                .limit(MOST_OTHER_FILES)
                .forEach(file -> lines.add(Printable.line("  " + file.path() + ": " + file.reason())));
        return String.join("\n", lines);
    }
}
