package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One student's result for one exercise. Where nothing ran (missing, compile error), every case repeats the finding.
 *
 * @param score what counts, an override included; null when this is not a grade
 * @param files the program first, then its helpers
 */
public record ExerciseResult(
        String id,
        @Nullable Language language,
        Verdict verdict,
        @JsonInclude @Nullable Double score,
        double maxScore,
        List<GradedFile> files,
        @Nullable Decision override,
        List<CaseResult> cases) {

    /** The hash is of the text as UTF-8 with LF line ends. */
    public record GradedFile(String path, String sha256) {
        public static List<GradedFile> of(List<SourceFile> sources) {
            return sources.stream()
                    .map(source -> new GradedFile(source.path(), source.sha256()))
                    .toList();
        }
    }

    /**
     * A person's decision from the overrides file.
     *
     * @param file the file that they chose, if they chose one
     * @param score the score that they gave, if they gave one
     * @param computedScore what the grader gave
     * @param stale the source has changed since the decision was made
     */
    public record Decision(
            @Nullable String file,
            @Nullable Double score,
            String reason,
            @JsonInclude @Nullable Double computedScore,
            boolean stale) {}

    public static ExerciseResult of(
            String id, @Nullable Language language, double maxScore, List<GradedFile> files, List<CaseResult> cases) {
        List<Verdict> failures = cases.stream()
                .map(CaseResult::verdict)
                .filter(verdict -> verdict != Verdict.PASSED)
                .toList();
        // A case that is no grade withholds the whole score, so it also names the exercise's verdict.
        Verdict verdict = failures.stream()
                .filter(failure -> !failure.isGrade())
                .findFirst()
                .orElse(failures.isEmpty() ? Verdict.PASSED : failures.get(0));
        Double score = Scores.total(cases.stream().map(CaseResult::score).toList());
        return new ExerciseResult(id, language, verdict, score, maxScore, files, null, cases);
    }

    /** What the first run with this verdict says. */
    public String cause() {
        return cases.stream()
                .filter(run -> run.verdict() == verdict)
                .flatMap(run -> run.findings().stream())
                .filter(finding -> finding.severity() == Finding.Severity.ERROR)
                .map(Finding::message)
                .findFirst()
                .orElse(verdict.title());
    }

    public ExerciseResult decided(Decision decision) {
        Double decidedScore = decision.score() == null ? score : decision.score();
        return new ExerciseResult(id, language, verdict, decidedScore, maxScore, files, decision, cases);
    }
}
