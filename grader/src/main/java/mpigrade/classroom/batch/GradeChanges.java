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
                Double score = exercise.score();
                String after = (score == null ? "no score" : Words.number(score)) + " ("
                        + exercise.verdict().title() + ")";
                String before = grades.put(student.id() + "/" + exercise.id(), after);
                if (before != null && !before.equals(after)) {
                    notices.add(new Notice(
                            "grade_changed",
                            student.id(),
                            exercise.id() + " was " + before + ", is now " + after + "."));
                }
            }
        }
    }

    List<Notice> notices() {
        return notices;
    }

    void save() throws IOException {
        AtomicFile.write(file, out -> Json.MAPPER.writeValue(out, grades));
    }
}
