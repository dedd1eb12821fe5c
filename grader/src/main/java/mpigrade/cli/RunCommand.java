package mpigrade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.Check;
import mpigrade.grading.GradingService;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.grading.Task;
import mpigrade.intake.Programs;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Report;
import mpigrade.report.html.HtmlReport;
import mpigrade.report.text.ScalingText;
import mpigrade.report.text.TextReport;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Run any MPI program, with no exercise, and explain its faults.")
final class RunCommand implements Callable<Integer> {
    private static final int MOST_INPUT_MEBIBYTES = 16;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The program, and any other sources that it needs.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--ranks", paramLabel = "N", split = ",", required = true, description = "How many ranks.")
    private List<Integer> rankCounts = new ArrayList<>();

    @Option(names = "--arg", paramLabel = "WORD", description = "An argument for the program. May be repeated.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--stdin", paramLabel = "FILE", description = "Standard input for rank 0.")
    private @Nullable Path stdin;

    @Option(names = "--data", paramLabel = "FILE", description = "A file for its working folder. May be repeated.")
    private List<Path> data = new ArrayList<>();

    @Option(names = "--seconds", paramLabel = "S", description = "The time limit (default: 10).")
    private double seconds = Limits.DEFAULT.seconds();

    @Option(names = "--html", paramLabel = "FILE", description = "Write a page with pictures of the runs here.")
    private @Nullable Path html;

    @Mixin
    private ReportOptions reports;

    @Mixin
    private MachineOptions machineOptions;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        ProvenanceRecorder provenances = Main.provenances(spec);
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.UNPRIVILEGED_USER, Installation.HOME, paths, reports.files(html))) {
            machine.warmUp();
            OwnWork work = OwnWork.of(paths, scratch);
            Task task = task(work);
            Report report = Check.run(work.handIn().id(), task, machine, provenances);
            StringBuilder text = new StringBuilder();
            for (CaseResult run : report.students().get(0).exercises().get(0).cases()) {
                text.append(text.isEmpty() ? "" : "\n").append(new TextReport(Terminal.wantsColour()).run(run));
            }
            text.append(new ScalingText(Terminal.wantsColour())
                    .of(report.students().get(0).exercises().get(0).cases()));
            reports.publish(report, text.toString(), work::inRepository);
            if (html != null) {
                Map<String, String> sources = new HashMap<>();
                task.submission().sources().forEach(source -> sources.put(source.sha256(), source.text()));
                HtmlReport.writeStudent(html, report, sources);
            }
            return ReportOptions.exitCode(report);
        }
    }

    private Task task(OwnWork work) throws IOException {
        if (rankCounts.stream().anyMatch(ranks -> ranks < 1 || ranks > Limits.MOST_RANKS)) {
            throw new InputException("--ranks must be from 1 to " + Limits.MOST_RANKS + ".");
        }
        if (!(seconds > 0 && seconds <= 3600)) {
            throw new InputException("--seconds must be above 0, and at most 3600.");
        }
        String input = stdin == null ? "" : new String(read(stdin), UTF_8);
        Map<String, byte[]> files = new HashMap<>();
        for (Path file : data) {
            files.put(String.valueOf(file.getFileName()), read(file));
        }

        Limits limits = new Limits(seconds, Limits.DEFAULT.outputBytes(), Limits.DEFAULT.memoryMebibytes());
        DataFiles dataFiles = new DataFiles(files);
        List<Case> cases = rankCounts.stream()
                .map(ranks -> new Case(ranks, 1, false, arguments, input, dataFiles, limits))
                .toList();
        return new Task(Programs.of(work.handIn()).only(), cases, null);
    }

    private static byte[] read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_INPUT_MEBIBYTES << 20) {
            throw new InputException(file + " is not a file of at most " + MOST_INPUT_MEBIBYTES + " MiB.");
        }
        return Files.readAllBytes(file);
    }
}
