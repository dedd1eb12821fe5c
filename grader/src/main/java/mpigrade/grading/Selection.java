package mpigrade.grading;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mpigrade.course.Assignment;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.course.FileRecognition;
import mpigrade.intake.WantedFile;
import mpigrade.intake.source.CourseCode;
import mpigrade.model.Case;
import mpigrade.model.Language;
import org.jspecify.annotations.Nullable;

/**
 * What is to be graded.
 *
 * @param named empty to count whatever someone handed in
 * @param rankCounts empty for each exercise's own
 * @param assignment null if none was named
 */
public record Selection(
        Course course,
        List<Exercise> named,
        Set<Language> languages,
        List<Integer> rankCounts,
        @Nullable Assignment assignment) {
    public static Selection of(
            Course course, List<String> exerciseIds, @Nullable String assignmentName, List<Integer> rankCounts) {
        Assignment assignment = assignmentName == null ? null : course.assignment(assignmentName);
        // Within an assignment, --exercise narrows it and keeps its languages.
        Stream<String> ids =
                assignment == null || !exerciseIds.isEmpty() ? exerciseIds.stream() : assignment.exercises().stream();
        return new Selection(
                course,
                ids.map(id -> course.exercise(id).id())
                        .distinct()
                        .map(course::exercise)
                        .toList(),
                assignment == null ? EnumSet.allOf(Language.class) : assignment.languages(),
                rankCounts,
                assignment);
    }

    /** Those named, or else the whole course. */
    public List<Exercise> exercises() {
        return named.isEmpty() ? course.exercises() : named;
    }

    public List<Case> cases(Exercise exercise) {
        return exercise.casesFor(rankCounts);
    }

    /** For the whole course, so that another exercise's file is known for what it is. */
    List<WantedFile> clues() {
        return course.ids().stream()
                .map(id -> {
                    FileRecognition recognition = course.recognition(id);
                    CourseCode code = new CourseCode(recognition.build());
                    Set<Language> accepted = EnumSet.copyOf(code.languages());
                    accepted.retainAll(languages);
                    return new WantedFile(
                            id,
                            recognition.aliases(),
                            recognition.tellTales(),
                            recognition.skeletons(),
                            accepted,
                            code);
                })
                .toList();
    }
}
