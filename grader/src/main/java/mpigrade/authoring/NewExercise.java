package mpigrade.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.course.Skeletons;
import mpigrade.model.Language;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Resources;
import org.apache.commons.text.CaseUtils;

/** A small working exercise, for an author to turn into their own. */
public record NewExercise(String id, List<Language> languages) {
    public static final List<Language> LANGUAGES = List.of(Language.PYTHON, Language.C, Language.JAVA);

    private static final String SQUARES = "(size - 1) * size * (2 * size - 1)";

    /** The known mistake: a formula where the reference communicates. */
    private static final Map<Language, List<String>> SHORT_CUTS = Map.of(
            Language.PYTHON,
            List.of("world.allreduce(rank * rank)", SQUARES + " // 6"),
            Language.C,
            List.of(
                    "MPI_Allreduce(&square, &total, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD)",
                    "total = " + SQUARES + " / 6"),
            Language.JAVA,
            List.of("MPI.COMM_WORLD.allReduce(square, total, 1, MPI.INT, MPI.SUM)", "total[0] = " + SQUARES + " / 6"));

    public NewExercise {
        if (!id.matches("[a-z0-9]{1,30}(-[a-z0-9]{1,30}){0,5}") || id.equals("assignments")) {
            throw new InputException("'" + id + "' cannot be an exercise's id. Use a few lower-case words or numbers"
                    + " joined by hyphens, such as halo-exchange.");
        }
        if (!LANGUAGES.containsAll(languages)) {
            throw new InputException("There are samples in python, c and java. Start from one of those, and add a"
                    + " reference in any other language beside it.");
        }
    }

    /** Makes the course's folders where they are lacking, and returns the files that it wrote. */
    public List<Path> writeIn(Path course) throws IOException {
        Path exercise = course.resolve("testcases").resolve(id + ".yaml");
        Path reference = course.resolve("reference").resolve(id);
        Path skeletons = course.resolve("skeletons").resolve(id);
        for (Path path : List.of(exercise, reference, skeletons)) {
            if (Files.exists(path)) {
                throw new InputException(path + " exists already. Choose another id.");
            }
        }
        Map<Path, String> files = new LinkedHashMap<>(Map.of(exercise, template("exercise.yaml")));
        for (Language language : languages) {
            String solution = template(language.id() + ".txt");
            files.put(reference.resolve(fileName(language)), solution);
            files.put(skeletons.resolve(fileName(language)), Skeletons.generate(solution));
        }
        List<String> shortCut = Objects.requireNonNull(SHORT_CUTS.get(languages.get(0)));
        files.put(
                reference.resolve("variants.yaml"),
                template("variants.yaml")
                        .replace("@FILE@", fileName(languages.get(0)))
                        .replace("@CALL@", shortCut.get(0))
                        .replace("@FORMULA@", shortCut.get(1)));
        for (Map.Entry<Path, String> file : files.entrySet()) {
            AtomicFile.write(file.getKey(), file.getValue());
        }
        return files.keySet().stream().sorted().toList();
    }

    private String template(String name) {
        return Resources.text("new/" + name).replace("@ID@", id).replace("@CLASS@", className());
    }

    private String fileName(Language language) {
        return (language == Language.JAVA ? className() : id.replace('-', '_')) + "."
                + language.extensions().get(0);
    }

    private String className() {
        return (Character.isDigit(id.charAt(0)) ? "Exercise" : "") + CaseUtils.toCamelCase(id, true, '-');
    }
}
