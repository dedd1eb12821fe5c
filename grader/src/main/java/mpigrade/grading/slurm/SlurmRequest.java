package mpigrade.grading.slurm;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mpigrade.grading.Task;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of Slurm.
 *
 * @param options for sbatch, one word each
 * @param tasks the size of the array; null to go by the class's
 */
public record SlurmRequest(List<String> options, @Nullable Integer tasks) {
    private static final int PROGRAMS_PER_TASK = 20;
    private static final int MOST_TASKS = 50;
    private static final long GRADER_MEBIBYTES = 1024;
    private static final long MOST_MEBIBYTES = 8192;
    private static final Pattern OURS =
            Pattern.compile("-[aJoeDW].*|--(array|job-name|output|error|chdir|wrap|wait|test-only|quiet)(=.*)?");
    private static final Pattern CLUSTERS = Pattern.compile("-M.*|--clusters?(=.*)?");
    private static final Pattern MEMORY = Pattern.compile("--mem(-per-[cg]pu)?=.*");

    public SlurmRequest {
        if (tasks != null && tasks < 1) {
            throw new InputException("--slurm-tasks must be 1 or more.");
        }
        for (String option : options) {
            if (!option.matches("--?\\w.*")) {
                throw new InputException("--sbatch takes one whole option at a time, as in --sbatch=--time=30; '"
                        + option + "' is not one.");
            }
            if (OURS.matcher(option).matches()) {
                throw new InputException(option + " cannot be passed to sbatch: the grader names its array, sizes it"
                        + " (see --slurm-tasks), keeps its logs and waits for it.");
            }
            if (CLUSTERS.matcher(option).matches()) {
                throw new InputException(
                        option + " would reach only sbatch. Name the one cluster in SLURM_CLUSTERS instead.");
            }
        }
    }

    /** A later array is spread thin, so that a program that brings its task down takes few others with it. */
    int arraySize(int programs, boolean first, SiteConfiguration site) {
        int usual = Math.min(MOST_TASKS, first ? (programs - 1) / PROGRAMS_PER_TASK + 1 : programs);
        return Math.min(tasks == null ? usual : tasks, Math.min(programs, site.arrayLimit()));
    }

    /** Options for the job's script, where the user's own override them. */
    List<String> defaults(List<Task> programs, SiteConfiguration site, SlurmEnvironment environment) {
        // The grader runs lost work again itself; Slurm would hold a job whose launch failed.
        List<String> defaults =
                new ArrayList<>(List.of("--nodes=1", "--ntasks=1", "--cpus-per-task=2", "--no-requeue"));
        if (site.allotsMemory()
                && !environment.asksForMemory()
                && options.stream().noneMatch(MEMORY.asMatchPredicate())) {
            long atTheirLimits = programs.stream()
                    .mapToLong(task -> (task.mostRanks() + 1L) * task.limits().memoryMebibytes())
                    .max()
                    .orElse(0);
            defaults.add("--mem=" + Math.min(MOST_MEBIBYTES, GRADER_MEBIBYTES + atTheirLimits) + "M");
        }
        return defaults;
    }
}
