package mpigrade.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mpigrade.model.Language;
import mpigrade.util.InputException;
import mpigrade.util.Suggestions;

/** A folder with testcases/, and perhaps skeletons/ and reference/. Files are read when needed, once, by any thread. */
public final class Course {
    /** Where a handout keeps its skeletons as they came, since students edit those in skeletons/. */
    public static final String ORIGINAL_SKELETONS = "grader/skeletons";

    private final Path root;
    private final List<String> names;
    private final Map<String, ExerciseFile> files = new ConcurrentHashMap<>();
    private final Map<String, FileRecognition> recognition = new ConcurrentHashMap<>();
    private final Map<String, Exercise> exercises = new ConcurrentHashMap<>();

    private Course(Path root) {
        this.root = root;
        this.names = CourseFiles.yamlNames(testcases());
    }

    public static Course open(Path root) {
        if (!Files.isDirectory(root.resolve("testcases"))) {
            throw new InputException(
                    root + " is not a course: it has no testcases folder. Name the folder that holds one.");
        }
        return new Course(root);
    }

    public Path root() {
        return root;
    }

    /** In the course's order: by number, and then by id. */
    public List<String> ids() {
        return names.stream()
                .sorted(Comparator.comparingInt((String id) -> file(id).number())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** Loads and checks this exercise alone. The id may be in any letter case. */
    public Exercise exercise(String id) {
        return exercises.computeIfAbsent(
                resolve("exercise", id, names),
                found -> file(found)
                        .load(
                                found,
                                recognition(found),
                                CourseFiles.data(testcases().resolve(found)),
                                new GradingFolder(testcases().resolve(found + GradingFolder.SUFFIX)),
                                referenceFolder(found)));
    }

    public FileRecognition recognition(String id) {
        return recognition.computeIfAbsent(
                id,
                absent -> file(id).recognition(
                                CourseFiles.sources(skeletons(id)), testcases().resolve(id)));
    }

    public List<Exercise> exercises() {
        return ids().stream().map(this::exercise).toList();
    }

    /** Reads no expression, and so is quick. */
    public List<ExerciseSummary> summaries() {
        return ids().stream().map(id -> file(id).summary(id, languages(id))).toList();
    }

    public Assignment assignment(String name) {
        String found = resolve("assignment", name, CourseFiles.yamlNames(assignmentFolder()));
        return Assignment.read(found, Yaml.read(assignmentFolder().resolve(found + ".yaml")), names);
    }

    public List<Assignment> assignments() {
        return CourseFiles.yamlNames(assignmentFolder()).stream()
                .map(this::assignment)
                .toList();
    }

    public boolean isHandout() {
        return Files.isDirectory(root.resolve(ORIGINAL_SKELETONS));
    }

    /** The programs, and whatever lies with them, such as a header or the task's text. */
    public Map<String, byte[]> skeletonFiles(String id) {
        return CourseFiles.data(skeletons(id));
    }

    public String exerciseText(String id) {
        return file(id).text();
    }

    public String assignmentText(String name) {
        return CourseFiles.source(assignmentFolder().resolve(name + ".yaml")).text();
    }

    Path referenceFolder(String id) {
        return root.resolve("reference").resolve(resolve("exercise", id, names));
    }

    private String resolve(String noun, String wanted, List<String> known) {
        return known.stream()
                .filter(wanted::equalsIgnoreCase)
                .min(Comparator.comparing(name -> !name.equals(wanted)))
                .orElseThrow(() -> new InputException("There is no " + noun + " '" + wanted + "' in " + testcases()
                        + ". " + Suggestions.advice(wanted, known)));
    }

    private ExerciseFile file(String id) {
        return files.computeIfAbsent(id, name -> ExerciseFile.read(testcases().resolve(name + ".yaml")));
    }

    private List<Language> languages(String id) {
        return CourseFiles.programs(skeletons(id)).stream()
                .flatMap(file -> Language.ofFile(file.toString()).stream())
                .distinct()
                .sorted()
                .toList();
    }

    private Path testcases() {
        return root.resolve("testcases");
    }

    private Path assignmentFolder() {
        return testcases().resolve("assignments");
    }

    private Path skeletons(String id) {
        return root.resolve(isHandout() ? ORIGINAL_SKELETONS : "skeletons").resolve(id);
    }
}
