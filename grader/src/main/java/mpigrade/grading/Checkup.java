package mpigrade.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mpigrade.execution.build.TrialProgram;
import mpigrade.execution.toolchain.JavaBindings;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.util.GraderException;

/** What this machine has. A language counts as working only once a small program in it has really run. */
public final class Checkup {
    /** Without an {@code essential} part, nothing can be graded. */
    public record Line(String name, boolean works, boolean essential, String text) {}

    private Checkup() {}

    public static List<Line> of(GradingService machine) {
        Toolchain toolchain = machine.toolchain();
        toolchain.cache().forgetAnswers();
        List<Line> lines = new ArrayList<>();
        lines.add(line(
                "Open MPI",
                true,
                () -> toolchain.mpi().version() + ", " + toolchain.mpi().mpirun()));
        if (lines.get(0).works()) {
            lines.add(line("probe", true, () -> toolchain.nativeTools().toString()));
        }
        if (lines.stream().allMatch(Line::works)) {
            lines.add(line("sandbox", true, machine::describeIsolation));
            boolean canRun = lines.stream().allMatch(Line::works);
            for (Language language : Language.values()) {
                lines.add(line(
                        language.title(),
                        false,
                        () -> describe(toolchain, language) + (canRun ? tryOut(machine, language) : "")));
            }
        }
        return lines;
    }

    private static String describe(Toolchain toolchain, Language language) {
        return toolchain.version(language) + ", "
                + switch (language) {
                    case JAVA ->
                        JavaBindings.JDK + "\n" + toolchain.java().folder().resolve("mpi.jar");
                    case PYTHON -> toolchain.python().program();
                    default -> toolchain.compiler(language).program();
                };
    }

    private static String tryOut(GradingService machine, Language language) {

        Task task = new Task(TrialProgram.in(language, Build.DEFAULT), List.of(Case.of(2)), null);
        try {
            CaseResult result = machine.runAll(List.of(task)).get(0).get(0);
            if (result.verdict() != Verdict.PASSED) {
                throw new GraderException(
                        "A trial program failed: " + result.findings().get(0).message());
            }
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Line line(String name, boolean essential, Supplier<String> look) {
        try {
            return new Line(name, true, essential, look.get());
        } catch (GraderException lack) {
            return new Line(name, false, essential, String.valueOf(lack.getMessage()));
        }
    }
}
