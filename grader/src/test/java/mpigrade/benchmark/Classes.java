package mpigrade.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.course.Solutions;
import mpigrade.course.Variant;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;

/** Writes classes from the bundled course. No two programs are alike, so that no result serves twice. */
final class Classes {
    /** A file, the rank counts that it runs at, and the verdict that it must get. */
    record Program(Path file, Exercise exercise, Verdict verdict) {}

    private static final List<Language> LANGUAGES = List.of(Language.C, Language.PYTHON, Language.JAVA);

    private final Course course = Course.open(Path.of(".."));
    private final List<Exercise> exercises;
    private final Path root;
    private int written;

    /** Of the exercises whose ids pass the test. */
    Classes(Path root, Predicate<String> chosen) {
        this.root = root;
        this.exercises = course.exercises().stream()
                .filter(exercise -> chosen.test(exercise.id()))
                .toList();
    }

    /** One program for each student, going round the exercises. */
    List<Program> right(Language language, int students) throws IOException {
        Path folder = Files.createTempDirectory(root, "class");
        List<Program> programs = new ArrayList<>();
        for (int i = 0; i < students; i++) {
            programs.add(right(folder.resolve("s" + i), exercises.get(i % exercises.size()), language));
        }
        return programs;
    }

    List<Program> everyExercise(int students) throws IOException {
        Path folder = Files.createTempDirectory(root, "class");
        List<Program> programs = new ArrayList<>();
        for (int i = 0; i < students * exercises.size(); i++) {
            programs.add(
                    right(folder.resolve("s" + i / exercises.size()), exercises.get(i % exercises.size()), Language.C));
        }
        return programs;
    }

    /** Of every ten, five are right, one hangs, and four are known mistakes that print wrong lines or crash. */
    List<Program> mixed(int students) throws IOException {
        Path folder = Files.createTempDirectory(root, "class");
        List<Program> programs = new ArrayList<>();
        for (int i = 0; i < students; i++) {
            Path student = folder.resolve("s" + i);
            Language language = LANGUAGES.get(i % 3);
            int position = i / 3;
            Exercise exercise = exercises.get(position % exercises.size());
            programs.add(
                    i % 2 == 0
                            ? right(student, exercise, language)
                            : i % 10 == 1 ? hanging(student, exercise, language) : wrong(student, position, language));
        }
        return programs;
    }

    Program hanging(Path student, Exercise exercise, Language language) throws IOException {
        SourceFile reference = reference(exercise, language);
        String text =
                switch (language) {
                    case PYTHON -> reference.text() + "MPI.COMM_WORLD.recv(source=0, tag=99)\n";
                    case JAVA ->
                        reference
                                .text()
                                .replace(
                                        "MPI.Finalize",
                                        "MPI.COMM_WORLD.recv(new int[1], 1, MPI.INT, 0, 99); MPI.Finalize");
                    default ->
                        reference
                                .text()
                                .replace(
                                        "MPI_Finalize",
                                        "MPI_Probe(0, 99, MPI_COMM_WORLD, MPI_STATUS_IGNORE); MPI_Finalize");
                };
        return write(student, exercise, new SourceFile(reference.path(), text), Verdict.DEADLOCK);
    }

    private Program right(Path student, Exercise exercise, Language language) throws IOException {
        return write(student, exercise, reference(exercise, language), Verdict.PASSED);
    }

    /** From the first exercise at or after that position which has such a mistake in the language. */
    private Program wrong(Path student, int position, Language language) throws IOException {
        Exercise exercise = exercises.get(position % exercises.size());
        for (Variant variant : Solutions.of(course, exercise.id()).variants()) {
            if (isIn(language, variant.source())
                    && Set.of(Verdict.WRONG_OUTPUT, Verdict.CRASHED).contains(variant.verdict())) {
                return write(student, exercise, variant.source(), variant.verdict());
            }
        }
        return wrong(student, position + 1, language);
    }

    private SourceFile reference(Exercise exercise, Language language) {
        return Solutions.of(course, exercise.id()).references().stream()
                .filter(source -> isIn(language, source))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isIn(Language language, SourceFile source) {
        return Language.ofFile(source.path()).orElseThrow() == language;
    }

    private Program write(Path student, Exercise exercise, SourceFile source, Verdict verdict) throws IOException {
        String own = (isIn(Language.PYTHON, source) ? "# " : "// ") + written++ + "\n";
        Path file = Files.createDirectories(student).resolve(source.path());
        return new Program(Files.writeString(file, source.text() + own), exercise, verdict);
    }
}
