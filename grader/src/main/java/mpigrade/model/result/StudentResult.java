package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One hand-in's results.
 *
 * @param id unique in the class: the folder's name, or the name and the LMS's id
 * @param lmsId the key into the LMS's worksheet or gradebook
 * @param score null while any exercise has no score
 * @param otherFiles every file of the hand-in that no exercise took
 */
public record StudentResult(
        String id,
        String name,
        @Nullable String lmsId,
        boolean late,
        @JsonInclude @Nullable Double score,
        double maxScore,
        List<ExerciseResult> exercises,
        List<OtherFile> otherFiles) {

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
        return new StudentResult(id, name, lmsId, late, score, maxScore, exercises, otherFiles);
    }
}
