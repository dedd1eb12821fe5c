package mpigrade.intake;

import java.util.List;
import java.util.Map;

/**
 * A hand-in, sorted by exercise.
 *
 * @param byExercise a match for every wanted exercise, in the course's order
 * @param otherFiles every file that no exercise took, in the order of their paths
 */
public record ExerciseMatches(Map<String, ExerciseMatch> byExercise, List<HandIn.Skipped> otherFiles) {}
