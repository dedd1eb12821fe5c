package mpigrade.report.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.StudentResult;

/**
 * The graded files. They would be most of the page, but a class shares its skeletons, so each line is held once.
 *
 * @param files by hash, the indexes of a file's lines in {@code lines}
 */
record PageSources(Map<String, int[]> files, List<String> lines) {
    static PageSources of(List<StudentResult> students, Map<String, String> sourceBySha256) {
        Map<String, int[]> files = new HashMap<>();
        DistinctValues<String> lines = new DistinctValues<>();
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                for (GradedFile file : result.files()) {
                    String text = sourceBySha256.get(file.sha256());
                    if (text != null) {
                        files.put(
                                file.sha256(),
                                text.lines().mapToInt(lines::indexOf).toArray());
                    }
                }
            }
        }
        return new PageSources(files, lines.values());
    }
}
