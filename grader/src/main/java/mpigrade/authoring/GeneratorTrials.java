package mpigrade.authoring;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.Exercise;
import mpigrade.grading.GradingService;
import mpigrade.model.Case;
import mpigrade.model.RunInput;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/** Shows that an exercise's generators work, and make the same input whenever they get the same seed. */
final class GeneratorTrials {
    private GeneratorTrials() {}

    static List<Verification.Line> of(Exercise exercise, GradingService machine) throws IOException {
        Map<String, Verification.Line> byGenerator = new LinkedHashMap<>();
        for (Case run : exercise.cases()) {
            RunInput.Generation call = run.own().pending();
            if (call != null && !byGenerator.containsKey(call.program())) {
                String fault = fault(exercise, run, call, machine);
                byGenerator.put(
                        call.program(),
                        new Verification.Line(exercise.id(), "generator " + call.program(), fault, null));
            }
        }
        return List.copyOf(byGenerator.values());
    }

    private static @Nullable String fault(Exercise exercise, Case run, RunInput.Generation call, GradingService machine)
            throws IOException {
        try {
            return machine.prepared().repeats(exercise, run, call)
                    ? null
                    : "makes another input from the same seed. Seed its random numbers with its first argument";
        } catch (GraderException e) {
            return e.getMessage();
        }
    }
}
