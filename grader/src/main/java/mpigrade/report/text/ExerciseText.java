package mpigrade.report.text;

import java.util.List;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.MarkerNote;
import mpigrade.util.Words;

/** One exercise of one student, as they read it. */
final class ExerciseText {
    /** Where scores end, short of the page's width so that they line up on a narrow terminal too. */
    static final int SCORE_END = 79;

    private static final int VERDICT_END = SCORE_END - 11;

    private final TextPage page;
    private final ExerciseResult exercise;

    ExerciseText(TextPage page, ExerciseResult exercise) {
        this.page = page;
        this.exercise = exercise;
    }

    void write(String title) {
        heading(title);
        List<MergedFinding> remarks = MergedFinding.of(exercise.cases());
        List<MergedFinding> errors =
                remarks.stream().filter(remark -> !remark.isNote()).toList();
        if (Phrases.concernsRuns(exercise.verdict())) {
            rankCounts();
            for (CaseResult run : exercise.cases()) {
                if (run.verdict() != Verdict.PASSED) {
                    failure(run, errors);
                }
            }
        } else if (!isSettledReview()) {
            errors.forEach(this::say);
        }
        if (exercise.verdict() != Verdict.PASSED) {
            page.gap();
        }
        remarks.stream().filter(MergedFinding::isNote).forEach(this::say);
    }

    /** A person has given the score, so why the grader could not no longer matters. */
    private boolean isSettledReview() {
        return exercise.verdict() == Verdict.NEEDS_REVIEW && exercise.score() != null;
    }

    private void heading(String title) {
        Verdict verdict = exercise.verdict();
        page.add(Style.of(verdict), Style.mark(verdict) + " ")
                .add(Style.STRONG, title)
                .upTo(VERDICT_END, Style.of(verdict), isSettledReview() ? "reviewed" : verdict.title())
                .upTo(SCORE_END, Style.STRONG, Phrases.score(exercise.score(), exercise.maxScore()))
                .end();
        List<String> files = exercise.files().stream().map(GradedFile::path).toList();
        String taken = files.isEmpty() ? "" : ": " + String.join(", ", files);
        page.at(2).add(Style.QUIET, exercise.id() + taken).end();
        if (exercise.override() != null) {
            decision(exercise.override());
        }
    }

    /** One reason follows on the same line. Several are listed, with what each gave or took. */
    private void decision(Decision decision) {
        boolean listed = decision.notes().size() > 1
                || decision.notes().stream()
                        .anyMatch(note ->
                                note.kind() == MarkerNote.Kind.DEDUCTION || note.kind() == MarkerNote.Kind.BONUS);
        page.at(2).prose(Style.OPEN, introduction(decision) + (listed ? "" : " " + decision.reason()));
        if (listed) {
            MarkingText.notes(page, decision.notes());
        }
    }

    private static String introduction(Decision decision) {
        StringBuilder text =
                new StringBuilder(decision.changesResult() ? "Decided by your instructor" : "From your instructor");
        if (decision.stale()) {
            text.append(", for an earlier version");
        }
        if (decision.score() != null && decision.computedScore() != null) {
            text.append(" (the grader gave ")
                    .append(Words.number(decision.computedScore()))
                    .append(')');
        }
        return text.append(':').toString();
    }

    private void rankCounts() {
        page.at(2).add(Style.QUIET, "ranks:");
        for (CaseResult run : exercise.cases()) {
            String count = run.hidden() ? "hidden" : run.ranks() + Phrases.purpose(run);
            page.add("  " + count + " ").add(Style.of(run.verdict()), Style.mark(run.verdict()));
        }
        page.end();
    }

    /** Says nothing of a run whose faults have all been said. */
    private void failure(CaseResult run, List<MergedFinding> errors) {
        List<MergedFinding> news =
                errors.stream().filter(error -> error.run().equals(run)).toList();
        if (news.isEmpty() && !run.hidden() && !run.findings().isEmpty()) {
            return;
        }
        page.gap().at(2).add(Style.of(run.verdict()), Phrases.outcome(run)).end();
        for (MergedFinding remark : news) {
            FindingText.write(page, 4, remark.finding(), run.verdict());
            if (!remark.alsoAt().isEmpty()) {
                page.label(6, "also with").prose(Style.PLAIN, Phrases.rankCounts(remark.alsoAt()));
            }
        }
        FindingText.repeat(page, 4, run);
    }

    private void say(MergedFinding remark) {
        FindingText.write(page, 2, remark.finding(), remark.run().verdict());
    }
}
