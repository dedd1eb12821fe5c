package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.packaging.gradescope.Autograder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(hidden = true, description = "What the scripts in Gradescope's zip run.")
final class AutogradeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The folder with submission/ and results/.")
    private Path root;

    @Option(names = "--prepare", description = "Only build what the selection's languages need.")
    private boolean prepare;

    @Mixin
    private ExerciseOptions exercises;

    @Override
    public Integer call() throws IOException {
        try (Scratch scratch = new Scratch();
                Autograder autograder = new Autograder(root, exercises.select(List.of()), scratch)) {
            if (prepare) {
                autograder.prepare();
            } else {
                autograder.grade();
            }
            return Main.DONE;
        }
    }
}
