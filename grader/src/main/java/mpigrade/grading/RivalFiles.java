package mpigrade.grading;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.intake.PossibleWork;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CandidateFile;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Scores;
import mpigrade.util.Hashes;
import mpigrade.util.Words;

/**
 * The file with the exercise's name may be a draft, with the real work beside it under another name. That only matters
 * when the named file falls short of full marks.
 */
public final class RivalFiles {
    private static final String KIND = "other_work";
    private static final int MOST_NAMED = 10;

    private RivalFiles() {}

    /** For a student, who sees the result at once and can mend the hand-in: the grade stands, with a note. */
    static ExerciseResult noted(Work.Item item, ExerciseResult result) {
        if (!isInDoubt(item, result)) {
            return result;
        }
        Finding note = Finding.note(KIND, "Only " + item.files().get(0).path() + " was graded, but " + rivals(item))
                .withHint("If so, save it as a source file with the exercise's name, and remove the draft.");
        return result.withCases(result.cases().stream()
                .map(run -> lostPoints(run)
                        ? run.judged(
                                run.verdict(),
                                run.score(),
                                Stream.concat(run.findings().stream(), Stream.of(note))
                                        .toList())
                        : run)
                .toList());
    }

    /** For a class: there is no grade until a person has chosen the file or given a score. */
    public static ExerciseResult heldForReview(Work.Item item, ExerciseResult result) {
        if (!isInDoubt(item, result)) {
            return result;
        }
        String earned = Words.number(Objects.requireNonNull(result.score())) + " of " + Words.number(result.maxScore());
        Finding doubt = Finding.error(
                        KIND,
                        item.files().get(0).path() + " would get " + earned + " ("
                                + result.verdict().title() + "), but " + rivals(item))
                .withHint("Choose the file in the overrides file, or give a score there.");
        List<CaseResult> runs = result.cases().stream()
                .map(run -> lostPoints(run) ? withheld(run, doubt) : run)
                .toList();
        return ExerciseResult.of(result.id(), result.language(), result.maxScore(), result.files(), runs)
                .withCandidates(candidates(item));
    }

    /** The file that was graded, if any was, and then the others. */
    static List<CandidateFile> candidates(Work.Item item) {
        return Stream.concat(
                        item.files().stream().limit(1).map(file -> new CandidateFile(file.path(), file.sha256(), true)),
                        item.possibleWork().stream()
                                .map(file -> new CandidateFile(
                                        file.path(),
                                        file.text() == null ? null : Hashes.sha256(file.text()),
                                        file.gradable())))
                .toList();
    }

    private static boolean isInDoubt(Work.Item item, ExerciseResult result) {
        Double score = result.score();
        return !item.possibleWork().isEmpty()
                && !item.files().isEmpty()
                && score != null
                && score < Scores.round(result.maxScore());
    }

    private static CaseResult withheld(CaseResult run, Finding doubt) {
        Stream<Finding> own =
                run.findings().stream().filter(finding -> !finding.kind().equals(KIND));
        return run.judged(
                Verdict.NEEDS_REVIEW, null, Stream.concat(Stream.of(doubt), own).toList());
    }

    private static String rivals(Work.Item item) {
        List<String> paths = item.possibleWork().stream()
                .map(PossibleWork::path)
                .limit(MOST_NAMED)
                .toList();
        return "the work for " + item.exercise().id() + " may be in " + String.join(" or ", paths) + ".";
    }

    private static boolean lostPoints(CaseResult run) {
        return !Objects.equals(run.score(), run.maxScore());
    }
}
