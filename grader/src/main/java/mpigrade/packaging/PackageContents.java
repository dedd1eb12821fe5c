package mpigrade.packaging;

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
import mpigrade.util.Blob;
import mpigrade.util.Resources;
import org.apache.commons.io.function.Uncheck;

/** What goes into a copy of the grader, by path. It has no way to take anything from reference/. */
public final class PackageContents {
    public static final String JAR = "grader/mpigrade.jar";

    private final Path home;
    private final SortedMap<String, Blob> files = new TreeMap<>();

    /** Starts with the grader itself, from a checkout or a release in {@code home}. */
    public PackageContents(Path home, Path jar) throws IOException {
        this.home = home;
        for (String script : List.of("grade.sh", "grader/jdk.sh", "grader/setup.sh")) {
            files.put(script, Blob.of(Files.readAllBytes(home.resolve(script))));
        }
        files.put(JAR, Blob.of(Files.readAllBytes(jar)));
    }

    /** What macOS, Windows and dev containers need to run the grader. */
    void addContainer() {
        add("grade.cmd", read("grade.cmd"));
        for (String name : List.of("Containerfile", "install.sh", "entry.sh", "launch.sh", "launch.ps1")) {
            add("grader/container/" + name, read("grader/container/" + name));
        }
        add(".devcontainer/devcontainer.json", Resources.text("packaging/devcontainer.json"));
    }

    private String read(String path) {
        return Uncheck.get(() -> Files.readString(home.resolve(path)));
    }

    public void add(String path, String text) {
        add(path, Blob.of(text));
    }

    public void add(String path, Blob content) {
        files.put(path, content);
    }

    public void addFolder(String path, Map<String, byte[]> entries) {
        entries.forEach((name, bytes) -> files.put(path + "/" + name, Blob.of(bytes)));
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

    public SortedMap<String, Blob> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public static boolean isScript(Blob content) throws IOException {
        return content.slice(0, 2).text().equals("#!");
    }
}
