package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.StudentResult;
import mpigrade.util.AtomicFile;
import mpigrade.util.Json;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** The grades that differ from those of the last finished batch, before and after. */
final class GradeChanges {
    private final Path file;
    private final Map<String, String> grades = new TreeMap<>();
    private final List<Notice> notices = new ArrayList<>();

    GradeChanges(Path file, List<StudentResult> students) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            grades.putAll(Json.MAPPER.readerForMapOf(String.class).<Map<String, String>>readValue(file.toFile()));
        }
        for (StudentResult student : students) {
            for (ExerciseResult exercise : student.exercises()) {
                compare(
                        student,
                        exercise.id(),
                        shown(exercise.score()) + " (" + exercise.verdict().title() + ")");
            }
            // Only these can change a total while every exercise keeps its score.
            if (student.lateness() != null
                    || !student.items().isEmpty()
                    || !student.notes().isEmpty()) {
                compare(student, "The total", shown(student.score()));
            }
        }
    }

    private void compare(StudentResult student, String part, String after) {
        String before = grades.put(student.id() + "/" + part, after);
        if (before != null && !before.equals(after)) {
            notices.add(new Notice("grade_changed", student.id(), part + " was " + before + ", is now " + after + "."));
        }
    }

    private static String shown(@Nullable Double score) {
        return score == null ? "no score" : Words.number(score);
    }

    List<Notice> notices() {
        return notices;
    }

    void save() throws IOException {
        AtomicFile.write(file, out -> Json.MAPPER.writeValue(out, grades));
    }
}
