package mpigrade.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.course.HiddenCases;
import mpigrade.course.Solutions;
import mpigrade.grading.Selection;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.util.InputException;
import mpigrade.util.Resources;
import mpigrade.util.Shell;

/** The students' package: the grader and some exercises, with no solution and no hidden run. */
public final class Handout {
    private static final String GUIDE = "CHECKING.md";

    private Handout() {}

    public static void fill(PackageContents contents, Selection selection, GradingFiles grading) throws IOException {
        contents.addTestcases(selection.course(), selection.exercises(), HiddenCases::strip);
        for (Exercise exercise : selection.exercises()) {
            refuseSolutions(selection.course(), exercise);
            grading.addForStudents(contents, exercise);
            Map<String, byte[]> skeletons = new TreeMap<>(selection.course().skeletonFiles(exercise.id()));
            skeletons
                    .keySet()
                    .removeIf(name -> Language.ofFile(name)
                            .filter(language -> !selection.languages().contains(language))
                            .isPresent());
            contents.addFolder("skeletons/" + exercise.id(), skeletons);
            contents.addFolder(Course.ORIGINAL_SKELETONS + "/" + exercise.id(), skeletons);
        }
        String ids = selection.exercises().stream().map(Exercise::id).collect(Collectors.joining(","));
        contents.addContainer();
        contents.add(GUIDE, Resources.text("packaging/" + GUIDE).replace("@EXERCISES@", Shell.quote(ids)));
    }

    /** If the grader in {@code home} is a handout, what in that folder is not the student's work. */
    public static Set<Path> ownFiles(Path home) {
        return Files.exists(home.resolve(HandoutFolder.LIST))
                ? Stream.of("grade.sh", "grade.cmd", ".devcontainer", "grader", "testcases", GUIDE)
                        .map(home::resolve)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** A reference in which no gap is marked is its own skeleton. */
    private static void refuseSolutions(Course course, Exercise exercise) {
        List<SourceFile> references = Solutions.of(course, exercise.id()).references();
        for (SourceFile skeleton : exercise.recognition().skeletons()) {
            if (references.contains(skeleton)) {
                throw new InputException(
                        "skeletons/" + exercise.id() + "/" + skeleton.path() + " is the same as its reference solution."
                                + " Mark the gaps in the reference, and run `grade.sh verify --write-skeletons`.");
            }
        }
    }
}
