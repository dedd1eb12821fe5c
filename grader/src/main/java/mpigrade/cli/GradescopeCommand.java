package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Selection;
import mpigrade.packaging.GradingFiles;
import mpigrade.packaging.PackageContents;
import mpigrade.packaging.gradescope.AutograderZip;
import mpigrade.util.InputException;
import mpigrade.util.Printable;
import mpigrade.util.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Make the autograder zip for Gradescope.")
final class GradescopeCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The zip to write.")
    private Path out;

    @Mixin
    private ExerciseOptions exercises;

    /** For the generators and references, whose results go into the package. */
    @Mixin
    private MachineOptions machineOptions;

    @Option(
            names = "--deadline",
            paramLabel = "SECONDS",
            description = "When to stop, short of Gradescope's own timeout (default: ${DEFAULT-VALUE}).")
    private int deadline = 540;

    @Override
    public Integer call() throws IOException {
        if (deadline < 1) {
            throw new InputException("--deadline must be 1 or more.");
        }
        Selection selection = exercises.select(List.of());
        PackageContents contents = new PackageContents(Installation.HOME, Installation.JAR);
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.NO_ISOLATION, exercises.course.root(), List.of(), List.of())) {
            AutograderZip.fill(
                    contents, selection, new GradingFiles(machine, scratch), exercises.arguments(selection), deadline);
        }
        AutograderZip.write(out, contents);
        double points =
                selection.exercises().stream().mapToDouble(Exercise::points).sum();
        System.out.println(Printable.line(
                "Wrote " + out + ". On Gradescope, set the autograder's points to " + Words.number(points) + "."));
        return Main.DONE;
    }
}
