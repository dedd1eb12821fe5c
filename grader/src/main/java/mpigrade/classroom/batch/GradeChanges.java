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
    private static final String TOTAL = "The total";
    private static final String NO_SCORE = "no score";

    private final Path file;
    private final Map<String, String> grades = new TreeMap<>();
    private final List<Notice> notices = new ArrayList<>();

    GradeChanges(Path file, List<StudentResult> students) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            grades.putAll(Json.MAPPER.readerForMapOf(String.class).<Map<String, String>>readValue(file.toFile()));
        }
        students.forEach(this::compare);
    }

    private void compare(StudentResult student) {
        boolean sameExercises = true;
        for (ExerciseResult exercise : student.exercises()) {
            String after = shown(exercise.score()) + " (" + exercise.verdict().title() + ")";
            String before = grades.put(student.id() + "/" + exercise.id(), after);
            sameExercises &= after.equals(before);
            listIfChanged(student, exercise.id(), before, after);
        }
        String total = shown(student.score());
        String earlierTotal = grades.put(student.id() + "/" + TOTAL, total);
        boolean plainSum = student.lateness() == null
                && student.items().isEmpty()
                && student.notes().isEmpty();
        // A first total is no change, and a plain sum would only repeat the exercises that changed.
        if (!NO_SCORE.equals(earlierTotal) && (sameExercises || !plainSum)) {
            listIfChanged(student, TOTAL, earlierTotal, total);
        }
    }

    private void listIfChanged(StudentResult student, String part, @Nullable String before, String after) {
        if (before != null && !before.equals(after)) {
            notices.add(new Notice("grade_changed", student.id(), part + " was " + before + ", is now " + after + "."));
        }
    }

    private static String shown(@Nullable Double score) {
        return score == null ? NO_SCORE : Words.number(score);
    }

    List<Notice> notices() {
        return notices;
    }

    void save() throws IOException {
        AtomicFile.write(file, out -> Json.MAPPER.writeValue(out, grades));
    }
}
