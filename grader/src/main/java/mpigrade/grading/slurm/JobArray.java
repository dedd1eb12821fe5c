package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import mpigrade.model.result.CaseResult;
import mpigrade.util.GraderException;
import mpigrade.util.Progress;
import mpigrade.util.Words;

/** A submitted array, and the programs that each of its tasks was given. */
record JobArray(ArrayFolder folder, List<List<KeyedTask>> shares) {
    /** Limits on queued jobs count every task, and depend on what else the user and the account have queued. */
    private static final Pattern TOO_MANY =
            Pattern.compile("(Max|Grp)SubmitJob|job submit limit|Invalid job array|temporarily unable");

    /** How to submit one. */
    record Template(
            Jobs jobs, TaskInstructions.Setup setup, List<String> worker, List<String> defaults, List<String> options) {

        /** An array that the site finds too large is halved until it is taken. */
        JobArray submit(Path parent, List<KeyedTask> programs, int size) throws IOException {
            ArrayFolder folder = new ArrayFolder(Files.createTempDirectory(parent, "array-"));
            List<List<KeyedTask>> shares = ArrayDivision.deal(programs, size);
            for (int task = 0; task < size; task++) {
                folder.write(
                        task,
                        new TaskInstructions(
                                setup,
                                shares.get(task).stream()
                                        .map(KeyedTask::forNode)
                                        .toList()));
            }
            folder.writeScript(defaults, worker);
            try {
                String id = jobs.submit(folder, size, options);
                Progress.say("Slurm job " + id + ": " + Words.count(programs.size(), "program") + " in "
                        + Words.count(size, "task") + ".");
                return new JobArray(folder, shares);
            } catch (GraderException refusal) {
                if (size == 1 || !TOO_MANY.matcher("" + refusal.getMessage()).find()) {
                    throw refusal;
                }
                return submit(parent, programs, size / 2);
            }
        }
    }

    /** For each of these keys, the grader_error that says why it has no result. */
    Map<String, List<CaseResult>> failures(Set<String> keys) throws IOException {
        Map<String, List<CaseResult>> failures = new HashMap<>();
        for (int task = 0; task < shares.size(); task++) {
            for (KeyedTask program : shares.get(task)) {
                if (keys.contains(program.key())) {
                    failures.put(program.key(), folder.failure(program, task));
                }
            }
        }
        return failures;
    }
}
