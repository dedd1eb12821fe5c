package mpigrade.classroom.overrides;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.classroom.table.Table;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.util.InputException;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;

/** Finds the student, the exercises and the file that each override names. */
final class OverrideTargets {
    private final Path file;
    private final List<ExerciseTitle> exercises;
    private final Choices<HandIn> students;
    private final Choices<String> course;
    private final Map<String, Map<String, List<OverrideRow>>> resolved = new HashMap<>();

    OverrideTargets(Path file, List<HandIn> handIns, List<ExerciseTitle> exercises, Collection<String> course) {
        this.file = file;
        this.exercises = exercises;
        this.students = StudentLookup.of(handIns);
        this.course = new Choices<>("exercise", course, id -> id, Stream::of);
    }

    /** By student id, then by exercise id. */
    Map<String, Map<String, List<OverrideRow>>> of(List<OverrideRow> rows) {
        for (OverrideRow row : rows) {
            Function<String, InputException> problem = message -> Table.problem(file, row.line(), message);
            for (ExerciseTitle exercise : exercisesOf(row, problem)) {
                if (row.score() != null && !row.score().fits(exercise.maxScore())) {
                    throw problem.apply("the score is out of range: " + exercise.id() + " is worth "
                            + Words.number(exercise.maxScore()) + " points, and a penalty takes at most all of them.");
                }
                HandIn handIn = students.one(row.student(), problem);
                String path = row.file() == null ? null : files(handIn).one(row.file(), problem);
                add(row.about(handIn.id(), exercise.id(), path), problem);
            }
        }
        return resolved;
    }

    private List<ExerciseTitle> exercisesOf(OverrideRow row, Function<String, InputException> problem) {
        if (row.exercise().equals(OverrideRow.EVERY_EXERCISE)) {
            return exercises;
        }
        String id = course.one(row.exercise(), problem);
        return exercises.stream().filter(exercise -> exercise.id().equals(id)).toList();
    }

    private static Choices<String> files(HandIn handIn) {
        return new Choices<>(
                "file of " + handIn.id(),
                handIn.files().keySet(),
                path -> path,
                path -> Stream.of(path, StringUtils.substringAfterLast(path, "/")));
    }

    private void add(OverrideRow row, Function<String, InputException> problem) {
        List<OverrideRow> earlier = resolved.computeIfAbsent(row.student(), student -> new HashMap<>())
                .computeIfAbsent(row.exercise(), exercise -> new ArrayList<>());
        for (OverrideRow other : earlier) {
            if (other.content().equals(row.content())) {
                return;
            }
            if (other.conflictsWith(row)) {
                throw problem.apply("line " + other.line() + " already decides this for " + row.student() + " in "
                        + row.exercise() + ". Make one row of the two.");
            }
        }
        earlier.add(row);
    }
}
