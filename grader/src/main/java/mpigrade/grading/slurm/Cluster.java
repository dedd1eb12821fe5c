package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Runner;
import mpigrade.grading.Task;
import mpigrade.model.result.CaseResult;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import mpigrade.util.Progress;
import mpigrade.util.Words;
import org.apache.commons.io.FileUtils;

/**
 * A Slurm cluster, as a place to run tasks. The nodes store each result themselves, so none depends on this process.
 *
 * @param folder a real path on the shared disk, for the arrays' files
 * @param worker the command that an array task runs
 */
public record Cluster(
        SlurmRequest wishes, TaskInstructions.Setup setup, ResultStore store, Path folder, List<String> worker)
        implements Runner {
    private static final int MOST_ARRAYS = 3;

    /** What the nodes have used. One with no sandbox grades nothing, and the submitting machine needs none. */
    @Override
    public String isolation() {
        return setup.settings().isolate() ? new NodeIsolations(setup).names() : "none";
    }

    @Override
    public void run(List<Task> tasks, Listener listener) throws IOException {
        Jobs.requireCommands();
        SlurmEnvironment environment = new SlurmEnvironment(System.getenv());
        Jobs jobs = new Jobs(folder, environment);
        if (Files.exists(folder)) {
            // An earlier batch may have left jobs, with other options or for other files.
            jobs.cancel();
            FileUtils.deleteQuietly(folder.toFile());
        }
        if (tasks.isEmpty()) {
            return;
        }
        SiteConfiguration site = jobs.site();
        Files.createDirectories(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(jobs::interrupt));
        try {
            JobArray.Template template = new JobArray.Template(
                    jobs, setup, worker, wishes.defaults(tasks, site, environment), wishes.options());
            grade(new PendingPrograms(tasks, store, listener), template, site);
        } catch (IOException | RuntimeException e) {
            // Even a submission that seemed to fail may have gone through.
            jobs.cancel();
            throw e;
        } finally {
            jobs.finish();
        }
        jobs.requireUninterrupted();
    }

    private void grade(PendingPrograms outstanding, JobArray.Template template, SiteConfiguration site)
            throws IOException {
        Map<String, List<CaseResult>> failures = Map.of();
        for (int round = 0; round < MOST_ARRAYS; round++) {
            List<KeyedTask> programs = outstanding.programs();
            JobArray array;
            try {
                array = template.submit(folder, programs, wishes.arraySize(programs.size(), round == 0, site));
            } catch (GraderException refusal) {
                if (round == 0) {
                    throw new InputException(refusal.getMessage() + "\nThe job asked for "
                            + String.join(" ", template.defaults())
                            + ", unless you said otherwise; see --partition, --account and --sbatch.");
                }
                Progress.say("" + refusal.getMessage());
                template.jobs().cancel();
                break;
            }
            QueuePoller.awaitEnd(template.jobs(), outstanding);
            failures = array.failures(outstanding.keys());
            if (failures.isEmpty()) {
                FileUtils.deleteQuietly(folder.toFile());
                return;
            }
            Progress.say("No result for " + Words.count(failures.size(), "program") + ". " + firstCause(failures));
        }
        Progress.say("The same command tries these again. The tasks' logs are in " + folder + ".");
        for (Map.Entry<String, List<CaseResult>> failure : failures.entrySet()) {
            outstanding.report(failure.getKey(), failure.getValue());
        }
    }

    private static String firstCause(Map<String, List<CaseResult>> failures) {
        return failures.values().stream()
                .flatMap(List::stream)
                .filter(result -> !result.verdict().isGrade())
                .map(result -> "For one: " + result.findings().get(0).message())
                .findFirst()
                .orElseThrow();
    }
}
