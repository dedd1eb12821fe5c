package mpigrade.grading.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import mpigrade.grading.CaseResults;
import mpigrade.model.result.CaseResult;
import mpigrade.util.AtomicFile;
import mpigrade.util.Json;
import mpigrade.util.Shell;
import org.apache.commons.lang3.StringUtils;

/** One array's files on the shared disk: its script, each task's order and log, and what its tasks could not grade. */
public record ArrayFolder(Path path) {
    private static final int QUOTED_CHARACTERS = 600;

    /** {@code worker} is the command that takes this folder and a task's number. */
    void writeScript(List<String> defaults, List<String> worker) throws IOException {
        AtomicFile.write(
                script(),
                "#!/bin/sh\n"
                        + defaults.stream()
                                .map(option -> "#SBATCH " + option + "\n")
                                .collect(Collectors.joining())
                        + "exec " + Shell.line(worker) + " " + Shell.quote(path) + " \"$SLURM_ARRAY_TASK_ID\"\n");
    }

    Path script() {
        return path.resolve("job.sh");
    }

    String logPattern() {
        return path.toString().replace("%", "%%") + "/%a.log";
    }

    void write(int task, TaskInstructions order) throws IOException {
        Json.write(orderFile(task), order);
    }

    public TaskInstructions order(int task) throws IOException {
        return Json.MAPPER.readValue(orderFile(task).toFile(), TaskInstructions.class);
    }

    void writeFailure(String key, List<CaseResult> results) throws IOException {
        Json.write(failureFile(key), results);
    }

    /** The grader_error of a program for which that task stored no result. */
    List<CaseResult> failure(KeyedTask program, int task) throws IOException {
        Path file = failureFile(program.key());
        return Files.exists(file)
                ? Json.MAPPER.readerForListOf(CaseResult.class).readValue(file.toFile())
                : CaseResults.graderError(program.task().cases(), "Its Slurm task " + fate(task));
    }

    private String fate(int task) throws IOException {
        Path log = path.resolve(task + ".log");
        if (!Files.exists(log)) {
            return "left no log. Either it was cancelled before it began, or the nodes cannot write " + path
                    + ": --out must be on a file system that they share.";
        }
        String text = StringUtils.normalizeSpace(new String(Files.readAllBytes(log), UTF_8));
        return "ended early. " + (text.isEmpty() ? "Its log is empty." : "Its log ends: ")
                + StringUtils.right(text, QUOTED_CHARACTERS);
    }

    private Path orderFile(int task) {
        return path.resolve(task + ".json");
    }

    private Path failureFile(String key) {
        return path.resolve(key + ".failed.json");
    }
}
