package mpigrade.grading.slurm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.execution.toolchain.Commands;
import mpigrade.util.GraderException;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import mpigrade.util.Progress;

/** One output folder's jobs. They are known by their name, so that those of a killed batch are found too. */
final class Jobs {
    /** These would hide our jobs, block sbatch, or pass the memory of a job that we run in for a task's own. */
    private static final Pattern WITHHELD = Pattern.compile("(SQUEUE|SCANCEL|SLURM_MEM_PER)_.*|SBATCH_(WAIT|ERROR)");

    private static final Pattern JOB_ID = Pattern.compile("(?m)^(?:Submitted batch job )?(\\d+)(?:$|;| on )");
    private static final String USER = "--user=" + System.getProperty("user.name");

    private final String name;
    private final List<String> prefix;
    private boolean interrupted;
    private boolean finished;

    Jobs(Path folder, SlurmEnvironment environment) {
        prefix = environment.commandPrefix();
        name = "mpigrade-" + Hashes.sha256(folder.toString()).substring(0, 12);
    }

    static void requireCommands() {
        for (String command : List.of("sbatch", "squeue", "scancel", "scontrol")) {
            if (Commands.find(command).isEmpty()) {
                throw new InputException("--slurm needs Slurm's " + command + ", which is not on the PATH. Run this on"
                        + " the cluster's login node, or leave out --slurm to grade on this machine.");
            }
        }
    }

    SiteConfiguration site() {
        String configuration;
        try {
            configuration = run(List.of("scontrol", "show", "config"));
        } catch (GraderException e) {
            throw new GraderException(
                    "Slurm does not answer. Run this on the cluster's login node, or leave out --slurm. "
                            + e.getMessage(),
                    e);
        }
        return SiteConfiguration.parse(configuration);
    }

    /** The array's job id. */
    synchronized String submit(ArrayFolder array, int size, List<String> options) {
        requireUninterrupted();
        List<String> command = new ArrayList<>(List.of("sbatch"));
        command.addAll(options);
        command.addAll(List.of("--parsable", "--job-name=" + name, "--array=0-" + (size - 1)));
        command.addAll(List.of("--chdir=" + array.path(), "--output=" + array.logPattern()));
        command.add(array.script().toString());
        String answer = run(command);
        Matcher id = JOB_ID.matcher(answer);
        if (!id.find()) {
            throw new GraderException("sbatch named no job: " + answer.strip());
        }
        return id.group(1);
    }

    QueueState queue() {
        return QueueState.parse(
                run(List.of("squeue", "--noheader", "--all", USER, "--name=" + name, "--format=%T %r")));
    }

    /** A failure is only told, so that it hides neither the grades nor another failure. */
    void cancel() {
        try {
            run(List.of("scancel", USER, "--name=" + name));
        } catch (GraderException e) {
            Progress.say(e.getMessage() + "\nJobs may be left; end them with `scancel --name=" + name + "`.");
        }
    }

    /** Waits for a submission that is under way, and allows no more. */
    synchronized void interrupt() {
        interrupted = true;
        if (!finished) {
            Progress.say("Interrupted; cancelling this batch's Slurm jobs. The same command resumes it.");
            cancel();
        }
    }

    /** Says that no job is left to cancel. */
    synchronized void finish() {
        finished = true;
    }

    synchronized void requireUninterrupted() {
        if (interrupted) {
            throw new GraderException("Interrupted.");
        }
    }

    private String run(List<String> command) {
        List<String> words = Stream.concat(prefix.stream(), command.stream()).toList();
        return Commands.output(Path.of(".").toAbsolutePath(), words, WITHHELD.asMatchPredicate());
    }
}
