package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import mpigrade.course.Exercise;
import mpigrade.course.expression.Scope;
import mpigrade.course.output.Expected;
import mpigrade.course.output.Matching;
import mpigrade.course.output.OutputCheck;
import mpigrade.course.output.OutputCheck.Target;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.Shell;
import org.apache.commons.lang3.StringUtils;

/**
 * Holds what one run printed and wrote against the exercise's "outputs".
 *
 * @param reference what the reference solution made of the same input, if a check needs that
 */
public record OutputJudge(Exercise exercise, Case run, RunOutput actual, RunOutput reference, CheckerRunner checkers) {
    private static final int SHOWN_INPUT = 60;

    public List<OutputFault> faults() throws IOException {
        List<OutputFault> faults = new ArrayList<>();
        Scope scope = exercise.rules().scope(run);
        for (OutputCheck check : exercise.rules().outputs()) {
            List<Target> targets = check.targets(run, scope);
            Optional<OutputFault> fault = refusal(check, targets);
            if (fault.isEmpty()) {
                fault = check.checker() == null ? compared(check, targets) : checked(check, check.checker(), targets);
            }
            fault.ifPresent(faults::add);
        }
        return faults;
    }

    /** Whether the check has nothing to compare in this output of the reference's. */
    public static boolean isEmpty(Exercise exercise, Case run, OutputCheck check, RunOutput output) throws IOException {
        for (Target target : check.targets(run, exercise.rules().scope(run))) {
            try (Item.Source items = OutputComparison.items(content(output, check, target), check.matching())) {
                if (items.next() != null) {
                    return false;
                }
            }
        }
        return true;
    }

    private Optional<OutputFault> refusal(OutputCheck check, List<Target> targets) {
        for (Target target : targets) {
            String file = target.file();
            RunOutput.Refusal refusal = file == null ? null : actual.refused().get(file);
            if (file != null && refusal != null) {
                String more = refusal == RunOutput.Refusal.MISSING
                        ? " Each run must write it anew, in its working folder: one that was handed in does not count."
                        : "";
                return Optional.of(
                        fault(check, target, Finding.error("output_file", refusal.sentence(file) + more), 1));
            }
        }
        return Optional.empty();
    }

    private Optional<OutputFault> compared(OutputCheck check, List<Target> targets) throws IOException {
        for (Target target : targets) {
            Optional<Difference> difference = OutputComparison.of(
                    expected(check, target), content(actual, check, target), check.matching(), check.needsReference());
            if (difference.isPresent()) {
                Finding finding = Finding.error(
                                "output_differs",
                                name(target) + " " + difference.get().message() + filter(check.matching()) + input())
                        .comparing(difference.get().expected(), difference.get().actual());
                return Optional.of(fault(check, target, finding, 1));
            }
        }
        return Optional.empty();
    }

    private Optional<OutputFault> checked(OutputCheck check, String checker, List<Target> targets) throws IOException {
        Map<String, Blob> files = new TreeMap<>();
        run.inputFiles().forEach((name, content) -> files.put("input/" + name, content));
        files.put("input/stdin", run.standardInput());
        files.put("output/stdout", allPrinted(actual, true));
        for (int rank = 0; rank < run.ranks(); rank++) {
            files.put("output/stdout." + rank, actual.stdout().get(rank));
        }
        for (Target target : targets) {
            String name = Objects.requireNonNullElse(target.file(), "stdout");
            files.put("output/" + name, content(actual, check, target));
            if (!(check.expected() instanceof Expected.Nothing)) {
                files.put("expected/" + name, expected(check, target));
            }
        }
        CheckerRunner.Answer answer = checkers.ask(checker, run, files);
        if (answer.share() == 1) {
            return answer.message().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new OutputFault(Finding.note("checker", answer.message()), 0));
        }
        String message = answer.message().isEmpty()
                ? "The exercise's checker finds the output wrong."
                : asSentence(answer.message());
        Target whole = new Target(targets.get(0).file(), null, targets.get(0).scope());
        return Optional.of(fault(check, whole, Finding.error("checker", message), 1 - answer.share()));
    }

    /** What the fault costs is said next, and must not read as a part of the checker's line. */
    private static String asSentence(String message) {
        return message.contains("\n") || message.matches(".*[.!?]") ? message : message + ".";
    }

    private Blob expected(OutputCheck check, Target target) throws IOException {
        if (check.expected() instanceof Expected.Stored stored) {
            return exercise.grading().file(stored.path().fill(target.scope()));
        } else if (check.expected() instanceof Expected.Text text) {
            return Blob.of(text.text().fill(target.scope()));
        } else if (check.expected() instanceof Expected.Computed computed) {
            return ValueBytes.of(computed.value().evaluate(target.scope()), check.matching());
        }
        return content(reference, check, target);
    }

    private static Blob content(RunOutput output, OutputCheck check, Target target) throws IOException {
        if (target.file() != null) {
            return Objects.requireNonNull(output.files().get(target.file()));
        }
        Integer rank = target.rank();
        if (rank == null) {
            return allPrinted(output, check.matching().encoding().isText());
        }
        return rank < output.stdout().size() ? output.stdout().get(rank) : Blob.EMPTY;
    }

    /** Rank after rank, which is the same on every run. In text, each rank starts a line. */
    private static Blob allPrinted(RunOutput output, boolean text) throws IOException {
        List<Blob> parts = new ArrayList<>();
        for (Blob printed : output.stdout()) {
            parts.add(printed);
            if (text
                    && printed.size() > 0
                    && printed.slice(printed.size() - 1, 1).bytes()[0] != '\n') {
                parts.add(Blob.of("\n"));
            }
        }
        return Blob.joined(parts);
    }

    private String name(Target target) {
        if (target.file() != null) {
            return "The file " + target.file();
        }
        if (target.rank() != null) {
            return "The output of rank " + target.rank();
        }
        long printing =
                actual.stdout().stream().filter(printed -> printed.size() > 0).count();
        return printing > 1 ? "The output, taken rank after rank," : "The output";
    }

    /** Enough of the run's input for the student to know which it was. */
    private String input() throws IOException {
        List<String> parts = new ArrayList<>();
        if (!run.arguments().isEmpty()) {
            parts.add("the arguments " + StringUtils.abbreviate(Shell.line(run.arguments()), SHOWN_INPUT));
        }
        String start = run.standardInput()
                .slice(0, SHOWN_INPUT)
                .text()
                .strip()
                .lines()
                .findFirst()
                .orElse("");
        if (!start.isEmpty()) {
            parts.add("a standard input that begins \"" + start + "\"");
        }
        return parts.isEmpty() ? "" : " The run had " + String.join(", and ", parts) + ".";
    }

    private static String filter(Matching matching) {
        return matching.only() == null ? "" : " Only lines that match \"" + matching.only() + "\" count.";
    }

    /** {@code lost} is the part of the check's own points that is lost. */
    private OutputFault fault(OutputCheck check, Target target, Finding finding, double lost) {
        double cost = check.cost() * lost;
        String subject = Objects.requireNonNullElse(check.title(), Objects.requireNonNullElse(target.file(), "output"));
        String message =
                (check.title() == null ? "" : StringUtils.stripEnd(check.title(), ".") + ": ") + finding.message();
        return new OutputFault(
                Finding.error(finding.kind(), message)
                        .comparing(finding.expected(), finding.actual())
                        .about(subject)
                        .onRanks(target.rank() == null ? List.of() : List.of(target.rank()))
                        .withHint(check.hint()),
                cost);
    }
}
