package mpigrade.intake;

import java.util.List;
import java.util.Map;

/**
 * A hand-in, sorted by exercise.
 *
 * @param byExercise a match for every wanted exercise, in the course's order
 * @param possibleWork for every wanted exercise, the files that were not taken but may be its work
 * @param otherFiles every file that no exercise took, in the order of their paths
 */
public record ExerciseMatches(
        Map<String, ExerciseMatch> byExercise,
        Map<String, List<PossibleWork>> possibleWork,
        List<HandIn.Skipped> otherFiles) {}
