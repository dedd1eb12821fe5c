package mpigrade.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import mpigrade.course.Assignment;
import mpigrade.course.Course;
import mpigrade.course.Exercise;

/** What goes into a copy of the grader, by path. It has no way to take anything from reference/. */
public final class PackageContents {
    public static final String JAR = "grader/mpigrade.jar";

    private final SortedMap<String, byte[]> files = new TreeMap<>();

    /** Starts with the grader itself, from a checkout or a release in {@code home}. */
    public PackageContents(Path home, Path jar) throws IOException {
        for (String script : List.of("grade.sh", "grader/jdk.sh", "grader/setup.sh")) {
            files.put(script, Files.readAllBytes(home.resolve(script)));
        }
        files.put(JAR, Files.readAllBytes(jar));
    }

    public void add(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    public void addFolder(String path, Map<String, byte[]> entries) {
        entries.forEach((name, bytes) -> files.put(path + "/" + name, bytes));
    }

    /** The exercises with their data, and each assignment that needs no others. Every YAML text is {@code edited}. */
    public void addTestcases(Course course, List<Exercise> exercises, UnaryOperator<String> edited) {
        for (Exercise exercise : exercises) {
            add("testcases/" + exercise.id() + ".yaml", edited.apply(course.exerciseText(exercise.id())));
            addFolder("testcases/" + exercise.id(), exercise.dataFiles().byPath());
        }
        List<String> ids = exercises.stream().map(Exercise::id).toList();
        for (Assignment assignment : course.assignments()) {
            if (ids.containsAll(assignment.exercises())) {
                add(
                        "testcases/assignments/" + assignment.name() + ".yaml",
                        edited.apply(course.assignmentText(assignment.name())));
            }
        }
    }

    public SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public static boolean isScript(byte[] content) {
        return content.length > 1 && content[0] == '#' && content[1] == '!';
    }
}
