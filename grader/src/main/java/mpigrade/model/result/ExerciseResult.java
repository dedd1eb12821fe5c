package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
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
 * @param candidates the files among which a person must choose, if the grader could not
 */
public record ExerciseResult(
        String id,
        @Nullable Language language,
        Verdict verdict,
        @JsonInclude @Nullable Double score,
        double maxScore,
        List<GradedFile> files,
        @Nullable Decision override,
        List<CaseResult> cases,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<CandidateFile> candidates) {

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
     * @param score the score that their rows come to, if any row gave or changed it
     * @param computedScore what the grader gave
     * @param stale the source has changed since the decision was made
     * @param notes what each row did, comments included
     */
    public record Decision(
            @Nullable String file,
            @Nullable Double score,
            String reason,
            @JsonInclude @Nullable Double computedScore,
            boolean stale,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<MarkerNote> notes) {
        /** A decision that is not broken down into notes. */
        public Decision(
                @Nullable String file,
                @Nullable Double score,
                String reason,
                @Nullable Double computedScore,
                boolean stale) {
            this(file, score, reason, computedScore, stale, List.of());
        }

        /** False if the rows only comment, or found no score to change. */
        public boolean changesResult() {
            return file != null || score != null;
        }
    }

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
        return new ExerciseResult(id, language, verdict, score, maxScore, files, null, cases, List.of());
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
        return new ExerciseResult(id, language, verdict, decidedScore, maxScore, files, decision, cases, candidates);
    }

    public ExerciseResult withCandidates(List<CandidateFile> choices) {
        return new ExerciseResult(id, language, verdict, score, maxScore, files, override, cases, choices);
    }

    /** Shows the runs differently; the verdict and the score stay. */
    public ExerciseResult withCases(List<CaseResult> shown) {
        return new ExerciseResult(id, language, verdict, score, maxScore, files, override, shown, candidates);
    }
}
