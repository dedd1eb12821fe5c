package mpigrade.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.GradingFolder;
import mpigrade.course.Skeletons;
import mpigrade.model.Language;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Resources;
import org.apache.commons.text.CaseUtils;

/** A small working exercise, for an author to turn into their own. */
public record NewExercise(String id, ExerciseKind kind, List<Language> languages) {
    public static final List<Language> LANGUAGES = List.of(Language.PYTHON, Language.C, Language.JAVA);

    public NewExercise {
        if (!id.matches("[a-z0-9]{1,30}(-[a-z0-9]{1,30}){0,5}") || id.equals("assignments")) {
            throw new InputException("'" + id + "' cannot be an exercise's id. Use a few lower-case words or numbers"
                    + " joined by hyphens, such as halo-exchange.");
        }
        if (!LANGUAGES.containsAll(languages)) {
            throw new InputException("There are samples in python, c and java. Start from one of those, and add a"
                    + " reference in any other language beside it.");
        }
        if (kind == ExerciseKind.DRIVER && (id.equals("driver") || Character.isDigit(id.charAt(0)))) {
            throw new InputException("The driver imports the student's file, which is named after the exercise."
                    + " Choose an id that starts with a letter, and is not 'driver'.");
        }
    }

    /** Makes the course's folders where they are lacking, and returns the files that it wrote. */
    public List<Path> writeIn(Path course) throws IOException {
        Path exercise = course.resolve("testcases").resolve(id + ".yaml");
        Path grading = exercise.resolveSibling(id + GradingFolder.SUFFIX);
        Path reference = course.resolve("reference").resolve(id);
        Path skeletons = course.resolve("skeletons").resolve(id);
        Map<Path, String> files = new LinkedHashMap<>(Map.of(exercise, template("exercise.yaml")));
        kind.tool().ifPresent(tool -> files.put(grading.resolve(tool + ".py"), template(tool + ".txt")));
        for (Language language : languages) {
            String solution = template(language.id() + ".txt");
            files.put(reference.resolve(fileName(language)), solution);
            files.put(skeletons.resolve(fileName(language)), Skeletons.generate(solution));
            if (kind == ExerciseKind.DRIVER) {
                files.put(
                        exercise.resolveSibling(id).resolve(driverName(language)),
                        template(language.id() + "-driver.txt"));
            }
        }
        files.put(reference.resolve("variants.yaml"), variants(languages.get(0)));
        Stream.concat(Stream.of(exercise, reference, skeletons), files.keySet().stream())
                .filter(Files::exists)
                .findFirst()
                .ifPresent(path -> {
                    throw new InputException(path + " exists already. Choose another id.");
                });
        for (Map.Entry<Path, String> file : files.entrySet()) {
            AtomicFile.write(file.getKey(), file.getValue());
        }
        return files.keySet().stream().sorted().toList();
    }

    private String variants(Language language) {
        ExerciseKind.Mistake mistake = kind.mistake(language);
        return Resources.text("new/variants.yaml")
                .replace("@NAME@", mistake.name())
                .replace("@ABOUT@", mistake.about())
                .replace("@FILE@", fileName(language))
                .replace("@VERDICT@", mistake.verdict().id())
                .replace("@RIGHT@", mistake.right())
                .replace("@WRONG@", mistake.wrong());
    }

    private String template(String name) {
        return Resources.text("new/" + kind.id() + "/" + name)
                .replace("@ID@", id)
                .replace("@CLASS@", className())
                .replace("@MODULE@", moduleName())
                .replace(
                        "@DRIVERS@",
                        languages.stream().map(NewExercise::driverName).collect(Collectors.joining(", ")));
    }

    private String fileName(Language language) {
        return (language == Language.JAVA ? className() : moduleName()) + "."
                + language.extensions().get(0);
    }

    private static String driverName(Language language) {
        return (language == Language.JAVA ? "Driver." : "driver.")
                + language.extensions().get(0);
    }

    private String moduleName() {
        return id.replace('-', '_');
    }

    private String className() {
        return (Character.isDigit(id.charAt(0)) ? "Exercise" : "") + CaseUtils.toCamelCase(id, true, '-');
    }
}
