package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;

/** Finds an exercise's generators and checkers. */
public final class Tools {
    private Tools() {}

    /** With its helpers, as `check` would find them, but with none of the stored inputs and outputs beside it. */
    public static Submission find(Exercise exercise, String file, Scratch scratch) throws IOException {
        Blob unused = exercise.grading().file(file);
        List<Path> named = List.of(exercise.grading().path().resolve(file));
        Set<Path> data = exercise.grading().files().keySet().stream()
                .filter(name -> Language.ofFile(name).isEmpty() && !Language.isHeader(name))
                .map(exercise.grading().path()::resolve)
                .collect(Collectors.toSet());
        try {
            return Programs.of(HandIns.ofPaths(named, data, scratch.newFolder("tool")))
                    .only()
                    .withAttachments(Map.of());
        } catch (InputException e) {
            throw new GraderException(String.valueOf(e.getMessage()), e);
        }
    }
}
