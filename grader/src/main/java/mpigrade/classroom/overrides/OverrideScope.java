package mpigrade.classroom.overrides;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.course.Assignment;
import mpigrade.course.MarkerItem;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What a batch grades, and so which rows of an overrides file are its own. One file may serve a whole term.
 *
 * @param exercises those that may be graded now
 * @param assignment the one being graded, if one was named
 * @param course the ids of all the course's exercises
 * @param assignments all the course's assignments
 */
public record OverrideScope(
        List<ExerciseTitle> exercises,
        @Nullable Assignment assignment,
        List<String> course,
        List<Assignment> assignments) {

    /** The maximum of each exercise or item that the row is about, by id. Empty if the row is another batch's. */
    Map<String, Double> partsOf(OverrideRow row, Function<String, InputException> problem) {
        Assignment named = row.assignment().isEmpty() ? null : findAssignment(row.assignment(), problem);
        if (named != null && assignment != null && !named.name().equals(assignment.name())) {
            return Map.of();
        }
        Map<String, Double> parts = new LinkedHashMap<>();
        exercises.stream()
                .filter(exercise ->
                        named == null || assignment != null || named.exercises().contains(exercise.id()))
                .forEach(exercise -> parts.put(exercise.id(), exercise.maxScore()));
        if (!row.exercise().equals(OverrideRow.EVERY_EXERCISE) && assignment != null) {
            assignment.markerItems().forEach(item -> parts.put(item.id(), item.points()));
        }
        if (!row.isAboutWholeAssignment()) {
            parts.keySet().retainAll(Set.of(findPart(row.exercise(), named, problem)));
        }
        boolean whole = row.exercise().equals(OverrideRow.WHOLE_HAND_IN) || row.extension() != null;
        if (named != null
                && assignment == null
                && !parts.isEmpty()
                && (whole || parts.keySet().stream().anyMatch(this::isInSeveralAssignments))) {
            throw problem.apply("the row is for the assignment " + named.name()
                    + ", and this batch names none. Say which it" + " grades with --assignment.");
        }
        return whole && !parts.isEmpty()
                ? Map.of(
                        OverrideRow.WHOLE_HAND_IN,
                        parts.values().stream().mapToDouble(points -> points).sum())
                : parts;
    }

    /** Whether the row could as well be meant for another assignment that shares the file. */
    boolean isUntied(OverrideRow row, Set<String> parts) {
        return row.assignment().isEmpty()
                && (row.isAboutWholeAssignment()
                        || (assignment != null && parts.stream().anyMatch(this::isInSeveralAssignments)));
    }

    boolean isItem(String id) {
        return !id.equals(OverrideRow.WHOLE_HAND_IN) && !course.contains(id);
    }

    private boolean isInSeveralAssignments(String id) {
        return assignments.stream()
                        .filter(each -> partIds(each).anyMatch(id::equals))
                        .count()
                > 1;
    }

    private Assignment findAssignment(String name, Function<String, InputException> problem) {
        return new Choices<>("assignment", assignments, Assignment::name, each -> Stream.of(each.name(), each.title()))
                .one(name, problem);
    }

    private String findPart(String name, @Nullable Assignment within, Function<String, InputException> problem) {
        Stream<String> ids = within == null
                ? Stream.concat(course.stream(), assignments.stream().flatMap(OverrideScope::partIds))
                : partIds(within);
        String noun = within == null ? "exercise" : "exercise of " + within.name();
        // With --exercise, a batch may grade more than its assignment lists.
        Stream<String> graded = exercises.stream().map(ExerciseTitle::id).filter(id -> assignment != null);
        return new Choices<>(noun, Stream.concat(ids, graded).distinct().toList(), id -> id, Stream::of)
                .one(name, problem);
    }

    private static Stream<String> partIds(Assignment assignment) {
        return Stream.concat(
                assignment.exercises().stream(),
                assignment.markerItems().stream().map(MarkerItem::id));
    }
}
