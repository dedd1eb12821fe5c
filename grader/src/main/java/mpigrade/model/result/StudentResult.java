package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One hand-in's results.
 *
 * @param id unique in the class: the folder's name, or the name and the LMS's id
 * @param lmsId the key into the LMS's worksheet or gradebook
 * @param score the total that counts, after any late penalty; null while an exercise or a marker's item has no score
 * @param otherFiles every file of the hand-in that no exercise took
 * @param items what only a person grades
 * @param notes the marker's comments, deductions and bonuses for the hand-in as a whole
 * @param lateness null if the assignment has no due time, or nothing was handed in
 */
public record StudentResult(
        String id,
        String name,
        @Nullable String lmsId,
        boolean late,
        @JsonInclude @Nullable Double score,
        double maxScore,
        List<ExerciseResult> exercises,
        List<OtherFile> otherFiles,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<ItemResult> items,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<MarkerNote> notes,

        @Nullable Lateness lateness) {

    /** A file that was not graded, and why. */
    public record OtherFile(String path, String reason) {}

    public static StudentResult of(
            String id,
            String name,
            @Nullable String lmsId,
            boolean late,
            List<ExerciseResult> exercises,
            List<OtherFile> otherFiles) {
        Double score =
                Scores.total(exercises.stream().map(ExerciseResult::score).toList());
        double maxScore = Scores.round(
                exercises.stream().mapToDouble(ExerciseResult::maxScore).sum());
        return new StudentResult(
                id, name, lmsId, late, score, maxScore, exercises, otherFiles, List.of(), List.of(), null);
    }

    /** Adds the marker's items to the total and to the maximum. */
    public StudentResult withItems(List<ItemResult> marked) {
        List<@Nullable Double> parts = new ArrayList<>();
        parts.add(score);
        marked.forEach(item -> parts.add(item.score()));
        double most = Scores.round(
                maxScore + marked.stream().mapToDouble(ItemResult::maxScore).sum());
        return new StudentResult(
                id, name, lmsId, late, Scores.total(parts), most, exercises, otherFiles, marked, notes, lateness);
    }

    /** {@code total} is what the notes leave of the score. */
    public StudentResult withNotes(List<MarkerNote> remarks, @Nullable Double total) {
        return new StudentResult(
                id, name, lmsId, late, total, maxScore, exercises, otherFiles, items, remarks, lateness);
    }

    /** Takes off the penalty. Where the time is known, it also replaces the LMS's late mark. */
    public StudentResult withLateness(Lateness timing) {
        Double total = score == null || timing.penalty() == null ? null : Scores.round(score - timing.penalty());
        boolean isLate = timing.handedIn() == null ? late : timing.days() > 0;
        return new StudentResult(id, name, lmsId, isLate, total, maxScore, exercises, otherFiles, items, notes, timing);
    }

    /** Shows the exercises differently; the total stays. */
    public StudentResult withExercises(List<ExerciseResult> shown) {
        return new StudentResult(id, name, lmsId, late, score, maxScore, shown, otherFiles, items, notes, lateness);
    }
}
