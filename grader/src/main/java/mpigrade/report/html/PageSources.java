package mpigrade.report.html;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;
import org.jspecify.annotations.Nullable;

/**
 * The graded files, and those to choose among. They would be most of the page, but a class shares its skeletons, so each line is held once.
 *
 * @param files by hash, the indexes of a file's lines in {@code lines}
 */
record PageSources(Map<String, int[]> files, List<String> lines) {
    static PageSources of(List<StudentResult> students, Map<String, String> sourceBySha256) {
        Set<@Nullable String> hashes = new LinkedHashSet<>();
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                result.files().forEach(file -> hashes.add(file.sha256()));
                result.candidates().forEach(file -> hashes.add(file.sha256()));
            }
        }
        Map<String, int[]> files = new HashMap<>();
        DistinctValues<String> lines = new DistinctValues<>();
        for (String hash : hashes) {
            String text = hash == null ? null : sourceBySha256.get(hash);
            if (text != null) {
                files.put(hash, text.lines().mapToInt(lines::indexOf).toArray());
            }
        }
        return new PageSources(files, lines.values());
    }
}
