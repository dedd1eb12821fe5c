package mpigrade.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.course.Variant;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.util.InputException;

/** A class for the demo, put together from a course's references, other right ways and known mistakes. */
public final class SampleClass {
    private static final int STUDENTS = 8;

    private SampleClass() {}

    /** The first student has everything right, and each later one a little less. */
    public static void write(Course course, Predicate<Language> installed, Path folder) throws IOException {
        int position = 0;
        for (Exercise exercise : course.exercises()) {
            List<Variant> right = new ArrayList<>();
            List<Variant> wrong = new ArrayList<>();
            for (Variant sample : Samples.of(course, exercise)) {
                if (Language.ofFile(sample.source().path()).filter(installed).isPresent()) {
                    (sample.verdict() == Verdict.PASSED ? right : wrong).add(sample);
                }
            }
            if (right.isEmpty()) {
                throw new InputException(
                        "The demo needs reference solutions, and " + exercise.id() + " has none here.");
            }
            position++;
            for (int student = 0; student < STUDENTS; student++) {
                boolean errs = !wrong.isEmpty() && (position * 5 + student * 3) % 10 < student;
                List<Variant> choices = errs ? wrong : right;
                Variant sample = choices.get((position + student * (errs ? 5 : 1)) % choices.size());
                Path file = folder.resolve("student-" + (student + 1))
                        .resolve(sample.source().path());
                Files.createDirectories(file.resolveSibling(""));
                Files.writeString(file, sample.source().text());
            }
        }
    }
}
