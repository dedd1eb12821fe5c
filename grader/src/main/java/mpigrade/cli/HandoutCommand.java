package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Selection;
import mpigrade.packaging.GradingFiles;
import mpigrade.packaging.Handout;
import mpigrade.packaging.HandoutFolder;
import mpigrade.packaging.PackageContents;
import mpigrade.util.Printable;
import mpigrade.util.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Make the students' package: the grader and the skeletons, with no solution.")
final class HandoutCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write.")
    private Path out;

    @Mixin
    private ExerciseOptions exercises;

    /** For the generators and references, whose results go into the package. */
    @Mixin
    private MachineOptions machineOptions;

    @Override
    public Integer call() throws IOException {
        Selection selection = exercises.select(List.of());
        PackageContents contents = new PackageContents(Installation.HOME, Installation.JAR);
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.NO_ISOLATION, exercises.course.root(), List.of(), List.of())) {
            Handout.fill(contents, selection, new GradingFiles(machine, scratch));
        }
        new HandoutFolder(out).write(contents);
        System.out.println(Printable.line(
                "Wrote a handout with " + Words.count(selection.exercises().size(), "exercise") + " to " + out + "."));
        return Main.DONE;
    }
}
