package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;

/** Finds the solution that gives an exercise's expected outputs. */
public final class References {
    private References() {}

    /** With its helpers, as `check` would find them. */
    public static Submission of(Exercise exercise, Scratch scratch) throws IOException {
        Path work = scratch.newFolder("reference");
        List<Submission> programs = new ArrayList<>();
        try {
            for (Path file : exercise.reference().candidates()) {
                programs.add(Programs.of(HandIns.ofPaths(List.of(file), work)).only(exercise.build()));
            }
        } catch (InputException e) {
            throw new GraderException("The reference of " + exercise.id() + " cannot be used. " + e.getMessage(), e);
        }
        Set<String> helpers = programs.stream()
                .flatMap(program -> program.helpers().stream())
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        return programs.stream()
                .filter(program -> !helpers.contains(program.main().path()))
                .findFirst()
                .orElseThrow(() -> new GraderException("The outputs of " + exercise.id()
                        + " are compared with the reference's, but there is no solution in "
                        + exercise.reference().folder() + "."));
    }
}
