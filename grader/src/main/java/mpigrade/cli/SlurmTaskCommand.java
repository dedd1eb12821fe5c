package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.slurm.ArrayFolder;
import mpigrade.grading.slurm.NodeWorker;
import mpigrade.grading.slurm.TaskInstructions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(hidden = true, description = "What each task of `batch --slurm` runs on its node.")
final class SlurmTaskCommand implements Callable<Integer> {
    static final String NAME = "slurm-task";

    @Parameters(index = "0", paramLabel = "ARRAY", description = "The array's folder.")
    private Path array;

    @Parameters(index = "1", paramLabel = "TASK", description = "The task's number.")
    private int task;

    @Override
    public Integer call() throws IOException {
        ArrayFolder folder = new ArrayFolder(array);
        TaskInstructions order = folder.order(task);
        TaskInstructions.Setup setup = order.setup();
        List<Path> work = setup.work().stream().map(Path::of).toList();
        try (Scratch scratch = new Scratch();
                GradingService machine = MachineOptions.open(
                        setup.settings(), scratch, Fallback.REFUSE, Path.of(setup.course()), work, List.of())) {
            new NodeWorker(folder, order, machine, scratch).work();
        }
        return Main.DONE;
    }
}
