package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.classroom.batch.Batch;
import mpigrade.classroom.batch.BatchRequest;
import mpigrade.classroom.batch.OutFolder;
import mpigrade.classroom.gradebook.Gradebook;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.grading.Runner;
import mpigrade.grading.slurm.SlurmRequest;
import mpigrade.report.text.TextReport;
import mpigrade.util.InputException;
import mpigrade.util.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Grade a class: a folder of student folders, or an LMS download.")
final class BatchCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CLASS",
            description = "The folder, or the zip from Moodle, Canvas, Blackboard or Gradescope.")
    private Path source;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where reports and results are kept.")
    private Path out;

    @Mixin
    private ExerciseOptions exercises;

    @Option(names = "--ranks", paramLabel = "N", split = ",", description = "Other rank counts than the exercises'.")
    private List<Integer> rankCounts = new ArrayList<>();

    @Option(
            names = {"--gradebook", "--worksheet"},
            paramLabel = "FILE",
            description = "A Moodle worksheet or Canvas gradebook, of which a copy is filled in.")
    private @Nullable Path gradebook;

    @Option(names = "--column", paramLabel = "TITLE", description = "The gradebook's column, where it has several.")
    private @Nullable String column;

    @Option(
            names = "--overrides",
            paramLabel = "FILE",
            description = "Your decisions (default: the file given before, or DIR/overrides.csv).")
    private @Nullable Path overrides;

    @Option(
            names = "--times",
            paramLabel = "FILE",
            description = "When each student handed in, if the download does not say (default: as for --overrides).")
    private @Nullable Path times;

    @Option(
            names = "--student",
            paramLabel = "NAME",
            description = "Run only this student's programs. May be repeated.")
    private List<String> students = new ArrayList<>();

    @Option(names = "--force", description = "Run programs again, even where a result is stored.")
    private boolean force;

    @Mixin
    private ReportOptions reports;

    @Mixin
    private MachineOptions machineOptions;

    @Mixin
    private SlurmOptions slurm;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        ProvenanceRecorder provenances = Main.provenances(spec);
        if (!Files.exists(source)) {
            throw new InputException(source + " does not exist.");
        }
        Gradebook book = gradebook == null ? null : Gradebook.read(gradebook, column);
        List<Path> files = reports.files();
        BatchRequest request =
                new BatchRequest(source, exercises.select(rankCounts), overrides, times, book, students, force);
        SlurmRequest wishes = slurm.wishes();
        try (Scratch scratch = new Scratch();
                OutFolder folder = new OutFolder(out);
                GradingService machine = machineOptions.open(
                        scratch, Fallback.REFUSE, exercises.course.root(), List.of(source, out), files)) {
            if (wishes == null) {
                machine.warmUp();
            }
            Runner runner = wishes == null ? machine : SlurmOptions.cluster(wishes, request, folder, machine);
            Batch.Finished finished = new Batch(request, folder, machine, runner, scratch).grade(provenances);
            reports.publish(finished.report(), summary(finished, out), null);
            return exitCode(finished);
        }
    }

    static String summary(Batch.Finished finished, Path out) {
        return new TextReport(Terminal.wantsColour()).summary(finished.report())
                + Printable.of("\nIn " + out + ": " + String.join(", ", finished.written()) + "\n");
    }

    /** Students' failures are a batch's ordinary result. */
    static int exitCode(Batch.Finished finished) {
        return ReportOptions.exitCode(finished.report()) == Main.BROKEN ? Main.BROKEN : Main.DONE;
    }
}
