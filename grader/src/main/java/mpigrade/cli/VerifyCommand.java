package mpigrade.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.authoring.Verification;
import mpigrade.authoring.Verification.Line;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Selection;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.report.text.TextReport;
import mpigrade.util.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Show that a course is sound: references, skeletons and known mistakes.")
final class VerifyCommand implements Callable<Integer> {
    @Mixin
    private ExerciseOptions exercises;

    @Option(names = "--write-skeletons", description = "First make the skeletons anew from the references.")
    private boolean writeSkeletons;

    @Option(
            names = "--language",
            paramLabel = "NAME",
            split = ",",
            description = "Only java, python, c, cpp or fortran.")
    private List<Language> languages = new ArrayList<>();

    @Mixin
    private MachineOptions machineOptions;

    @Override
    public Integer call() throws IOException {
        if (writeSkeletons) {
            new Verification(selection()).writeSkeletons().forEach(file -> System.out.println("Wrote " + file));
        }
        Verification verification = new Verification(selection());
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.NO_ISOLATION, exercises.course.root(), List.of(), List.of())) {
            List<Line> lines = verification.run(machine, scratch.newFolder("course"));
            lines.forEach(VerifyCommand::show);
            long failed = lines.stream().filter(line -> line.fault() != null).count();
            System.out.println((lines.size() - failed) + " passed, " + failed + " failed");
            boolean broken = lines.stream()
                    .anyMatch(line -> line.result() != null && line.result().verdict() == Verdict.GRADER_ERROR);
            return broken ? Main.BROKEN : failed > 0 ? Main.FAILED : Main.DONE;
        }
    }

    private Selection selection() {
        Selection all = exercises.select(List.of());
        all.course().assignments(); // Reading them checks them.
        return languages.isEmpty()
                ? all
                : new Selection(all.course(), all.named(), EnumSet.copyOf(languages), List.of(), null);
    }

    private static void show(Line line) {
        ExerciseResult result = line.result();
        String outcome = line.fault() != null
                ? line.fault()
                : result == null ? "" : result.verdict().id();
        System.out.println(Printable.line((line.fault() == null ? "ok    " : "FAIL  ") + line.exercise() + ": "
                + line.subject() + (outcome.isEmpty() ? "" : ": " + outcome)));
        if (line.fault() != null && result != null) {
            result.cases().stream()
                    .filter(run -> run.verdict() == result.verdict())
                    .findFirst()
                    .ifPresent(run -> System.out.print(new TextReport(Terminal.wantsColour())
                            .run(run.shown())
                            .indent(6)));
        }
    }
}
