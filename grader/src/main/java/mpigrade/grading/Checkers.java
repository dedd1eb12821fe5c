package mpigrade.grading;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.analysis.output.CheckerRunner;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.Spool;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;
import mpigrade.model.Submission;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import org.apache.commons.lang3.StringUtils;

/** The checkers that one student's program needs. Each is built when first asked, and serves nobody else. */
final class Checkers implements CheckerRunner, AutoCloseable {
    private static final int LONGEST_ANSWER = 4000;

    private final Task task;
    private final Workbench workbench;
    private final Map<String, AuthorProgram> built = new HashMap<>();

    Checkers(Task task, Workbench workbench) {
        this.task = task;
        this.workbench = workbench;
    }

    @Override
    public Answer ask(String file, Case run, Map<String, Blob> files) throws IOException {
        String name = "The checker " + file;
        long mebibytes = files.values().stream().mapToLong(Blob::size).sum() >> 20;
        int disk = Math.toIntExact(Limits.DEFAULT.diskMebibytes() * (2 + mebibytes / Limits.DEFAULT.diskMebibytes()));
        Case given = AuthorProgram.toolCase(run, run.arguments(), DataFiles.NONE, files, disk);
        // A sandbox's size is fixed when it is opened.
        String key = file + " " + disk;
        AuthorProgram checker = built.get(key);
        if (checker == null) {
            Submission source = Tools.find(Objects.requireNonNull(task.exercise()), file, workbench.scratch());
            checker = new AuthorProgram(name, new Task(source, List.of(given), null), workbench);
            built.put(key, checker);
        }
        try (Spool spool = new Spool(workbench.scratch())) {
            RunOutput output = checker.runAsTool(given, run.ranks(), new OutputRequest(List.of(), false, spool));
            return answer(name, output.stdout().get(0).slice(0, LONGEST_ANSWER).text());
        }
    }

    /** The share comes first, and all after it is the message. */
    static Answer answer(String name, String printed) {
        String[] parts = printed.strip().split("\\s+", 2);
        NumberFormatException unreadable = null;
        try {
            double share = new BigDecimal(parts[0]).doubleValue();
            if (share >= 0 && share <= 1) {
                return new Answer(share, parts.length > 1 ? parts[1] : "");
            }
        } catch (NumberFormatException e) {
            unreadable = e;
        }
        String found = parts[0].isEmpty() ? "nothing" : "'" + StringUtils.abbreviate(parts[0], 40) + "'";
        String message = name + " must first print a share from 0 to 1, but it printed " + found + ".";
        throw unreadable == null ? new GraderException(message) : new GraderException(message, unreadable);
    }

    @Override
    public void close() throws IOException {
        for (AuthorProgram checker : built.values()) {
            checker.close();
        }
    }
}
