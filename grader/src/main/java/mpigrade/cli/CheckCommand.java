package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.Check;
import mpigrade.grading.GradingService;
import mpigrade.grading.Plan;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.model.result.Report;
import mpigrade.report.html.HtmlReport;
import mpigrade.report.text.TextReport;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Grade the exercises found in one student's files.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "Files, folders or archives (default: this folder).")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private ExerciseOptions exercises;

    @Option(names = "--ranks", paramLabel = "N", split = ",", description = "Other rank counts than the exercise's.")
    private List<Integer> rankCounts = new ArrayList<>();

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
                        scratch, Fallback.UNPRIVILEGED_USER, exercises.course.root(), paths, reports.files(html))) {
            machine.warmUp();
            OwnWork work = OwnWork.of(paths, scratch);
            Plan plan = Plan.of(exercises.select(rankCounts), List.of(work.handIn()), student -> Map.of());
            // Whoever has the hidden runs, and asks for their rank count, wants to see them.
            Report report = Check.grade(
                    plan, machine, provenances, path -> command(work.arguments(path)), !rankCounts.isEmpty());
            String text = new TextReport(Terminal.wantsColour())
                    .student(report, report.students().get(0));
            reports.publish(report, text, work::inRepository);
            if (html != null) {
                HtmlReport.writeStudent(html, report, plan.sources());
            }
            return ReportOptions.exitCode(report);
        }
    }

    private String command(List<Path> files) {
        List<Object> words = new ArrayList<>(List.of(Shell.CALLED_AS, "check"));
        files.forEach(file -> words.add(file.toString().startsWith("-") ? "./" + file : file));
        words.addAll(exercises.course.arguments());
        words.addAll(machineOptions.arguments());
        return Shell.line(words);
    }
}
