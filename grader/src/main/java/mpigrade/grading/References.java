package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;

/** Finds the solution that gives an exercise's expected outputs. */
public final class References {
    private References() {}

    /** With its helpers, as `check` would find them. */
    public static Submission of(Exercise exercise, Scratch scratch) throws IOException {
        Path folder = exercise.reference().folder();
        List<Path> candidates = exercise.reference().candidates();
        List<Submission> programs = candidates.isEmpty()
                ? List.of()
                : Programs.of(HandIns.ofPaths(List.of(folder), scratch.newFolder("reference")))
                        .all(exercise.build());
        List<String> paths = candidates.stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
        // The file that the exercise names may be a helper of the program that it means.
        return Stream.concat(
                        paths.stream()
                                .flatMap(path -> programs.stream()
                                        .filter(program -> program.main().path().equals(path))),
                        programs.stream()
                                .filter(program ->
                                        program.helpers().stream().anyMatch(helper -> paths.contains(helper.path()))))
                .findFirst()
                .orElseThrow(() -> new GraderException("The outputs of " + exercise.id()
                        + " are compared with the reference's, but there is no solution in "
                        + exercise.reference().folder() + "."));
    }
}
