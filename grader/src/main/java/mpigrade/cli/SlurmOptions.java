package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.classroom.batch.BatchRequest;
import mpigrade.classroom.batch.OutFolder;
import mpigrade.grading.GradingService;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Runner;
import mpigrade.grading.slurm.Cluster;
import mpigrade.grading.slurm.SlurmRequest;
import mpigrade.grading.slurm.TaskInstructions;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether a batch runs on a Slurm cluster, and how. */
final class SlurmOptions {
    @Option(names = "--slurm", description = "Run the programs on a Slurm cluster, whose nodes must share DIR.")
    private boolean slurm;

    @Option(names = "--partition", paramLabel = "NAME", description = "The Slurm partition.")
    private @Nullable String partition;

    @Option(names = "--account", paramLabel = "NAME", description = "The Slurm account to charge.")
    private @Nullable String account;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "Any other option for sbatch, as in --sbatch=--time=30. May be repeated.")
    private List<String> others = new ArrayList<>();

    @Option(
            names = "--slurm-tasks",
            paramLabel = "N",
            description = "Tasks in the job array (default: one for 20 programs, up to 50).")
    private @Nullable Integer tasks;

    /** Null for a batch on this machine. */
    @Nullable
    SlurmRequest wishes() {
        List<String> options = new ArrayList<>();
        options.addAll(partition == null ? List.of() : List.of("--partition=" + partition));
        options.addAll(account == null ? List.of() : List.of("--account=" + account));
        options.addAll(others);
        if (!slurm && (!options.isEmpty() || tasks != null)) {
            throw new InputException("--partition, --account, --sbatch and --slurm-tasks need --slurm.");
        }
        return slurm ? new SlurmRequest(options, tasks) : null;
    }

    static Runner cluster(SlurmRequest wishes, BatchRequest request, OutFolder out, GradingService machine)
            throws IOException {
        Path state = out.state("").toRealPath();
        Path results = state.resolve(OutFolder.RESULTS);
        TaskInstructions.Setup setup = new TaskInstructions.Setup(
                machine.settings(),
                request.selection().course().root().toRealPath().toString(),
                request.selection().rankCounts(),
                results.toString(),
                Stream.of(request.source(), out.path())
                        .map(path -> path.toAbsolutePath().toString())
                        .toList());
        List<String> worker = List.of(Installation.SCRIPT.toString(), SlurmTaskCommand.NAME);
        return new Cluster(wishes, setup, new ResultStore(results, machine), state.resolve("slurm"), worker);
    }
}
