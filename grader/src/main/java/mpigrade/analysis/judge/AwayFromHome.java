package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mpigrade.course.Exercise;
import mpigrade.course.format.PrintedLines;
import mpigrade.course.format.Tokens;
import mpigrade.model.Finding;
import mpigrade.model.MissingPackage;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;

/** Explains the failures of programs that work in the student's own terminal. */
final class AwayFromHome {
    /** A dotted name is a part that an installed package does not have, which is the program's mistake. */
    private static final Pattern MISSING_MODULE = Pattern.compile("No module named '(\\w{1,100})'");

    private static final Pattern END_OF_INPUT = Pattern.compile("EOFError: EOF when reading a line"
            + "|NoSuchElementException.*\\n\\s*at java\\.base/java\\.util\\.Scanner"
            + "|file = 'stdin'\\)\\nFortran runtime error: End of file");

    private AwayFromHome() {}

    static Judgement explainCrash(Judgement judged, Observation run) {
        return judged.verdict() == Verdict.CRASHED
                ? missingPackage(judged, run).orElseGet(() -> withNote(judged, unansweredInput(run)))
                : judged;
    }

    static Judgement explainOutput(Judgement judged, Exercise exercise, Observation run) {
        return judged.verdict() == Verdict.WRONG_OUTPUT
                ? withNote(judged, printedToStandardError(exercise, run))
                : judged;
    }

    private static Optional<Judgement> missingPackage(Judgement judged, Observation run) {
        return IntStream.range(0, run.ranks().size())
                .filter(rank -> run.ranks().get(rank).state().crashed())
                .mapToObj(rank -> lastLine(run.stderr().get(rank)) + "\n"
                        + lastLine(run.stdout().get(rank)))
                .flatMap(said -> MISSING_MODULE.matcher(said).results())
                .findFirst()
                .map(name -> MissingPackage.finding("the Python package " + name.group(1))
                        .at(judged.findings().get(0).location()))
                .map(finding -> Judgement.failed(Verdict.NEEDS_REVIEW, finding));
    }

    private static Optional<Finding> unansweredInput(Observation run) {
        List<Integer> ranks = IntStream.range(0, run.ranks().size())
                .filter(rank -> END_OF_INPUT.matcher(run.stderr().get(rank)).find())
                .boxed()
                .toList();
        String cause = "The program waits for input, but nobody types during grading. ";
        String hint = "Remove the prompt, such as input(), that waits for a key or an answer.";
        return ranks.stream()
                .findFirst()
                .map(first -> Finding.note(
                                "no_input",
                                cause
                                        + (first == 0
                                                ? "It read past the end of its standard input."
                                                : "Only rank 0 has a standard input."))
                        .onRanks(ranks)
                        .withHint(first == 0 ? hint : "Read on rank 0 alone, and send the others what they need."));
    }

    private static Optional<Finding> printedToStandardError(Exercise exercise, Observation run) {
        boolean silent = run.stdout().stream().allMatch(String::isBlank);
        List<Integer> ranks = IntStream.range(0, run.ranks().size())
                .filter(rank -> exercise.rules().lines().isEmpty()
                        ? silent && !run.stderr().get(rank).isBlank()
                        : linesIn(run.stderr().get(rank), exercise)
                                > linesIn(run.stdout().get(rank), exercise))
                .boxed()
                .toList();
        return ranks.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.note(
                                "standard_error",
                                "The lines of " + Words.ranks(ranks)
                                        + " went to standard error. Only standard output is graded.")
                        .onRanks(ranks)
                        .withHint("A terminal shows both alike. Print with print, printf, cout or System.out, and not"
                                + " with logging, stderr, cerr or System.err."));
    }

    /** How many of the exercise's formats some line of the text fits. */
    private static long linesIn(String text, Exercise exercise) {
        return exercise.rules().lines().stream()
                .filter(rule -> PrintedLines.of(StringUtils.right(text, 1 << 16)).stream()
                        .filter(rule.format()::mayMatch)
                        .anyMatch(line ->
                                !rule.matcher().matches(line, Tokens.of(line)).isEmpty()))
                .count();
    }

    private static String lastLine(String text) {
        return StringUtils.substringAfterLast("\n" + text.stripTrailing(), "\n");
    }

    private static Judgement withNote(Judgement judged, Optional<Finding> note) {
        List<Finding> findings = new ArrayList<>(judged.findings());
        note.ifPresent(findings::add);
        return new Judgement(judged.verdict(), judged.share(), findings, judged.diagram(), judged.timing());
    }
}
