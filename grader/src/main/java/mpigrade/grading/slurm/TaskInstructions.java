package mpigrade.grading.slurm;

import java.util.List;
import mpigrade.grading.Settings;
import mpigrade.model.Submission;

/** All that one array task is told. */
public record TaskInstructions(Setup setup, List<TaskInstructions.Program> programs) {

    /**
     * What is the same for every task. The paths are absolute.
     *
     * @param rankCounts empty for each exercise's own
     * @param results the folder of stored results
     * @param work the folders that no sandbox may see
     */
    public record Setup(
            Settings settings, String course, List<Integer> rankCounts, String results, List<String> work) {}

    /** {@code key} is what its result is stored under, and {@code basis} what that stands for. */
    public record Program(String key, List<String> basis, String exercise, Submission submission) {}
}
