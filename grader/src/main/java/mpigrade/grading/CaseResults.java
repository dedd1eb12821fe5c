package mpigrade.grading;

import java.util.ArrayList;
import java.util.List;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;

/** Turns judgements into the report's cases. */
public final class CaseResults {
    private CaseResults() {}

    /** Where nothing ran, every case has the same finding. */
    public static List<CaseResult> unrun(List<Case> cases, Verdict verdict, Finding finding) {
        return cases.stream()
                .map(each -> result(each, Judgement.failed(verdict, finding), 0, List.of()))
                .toList();
    }

    public static List<CaseResult> graderError(List<Case> cases, String message) {
        return unrun(cases, Verdict.GRADER_ERROR, Finding.error("grader_error", message));
    }

    /** {@code characters} is about how much of the output is kept, for all ranks together. */
    static CaseResult of(Case given, Judgement judgement, Observation run, int characters) {
        int each = Math.max(400, characters / given.ranks());
        List<RankOutput> output = new ArrayList<>();
        for (int rank = 0; rank < given.ranks(); rank++) {
            String stdout = run.stdout().get(rank);
            String stderr = run.stderr().get(rank);
            if (!stdout.isEmpty() || !stderr.isEmpty()) {
                output.add(new RankOutput(rank, headAndTail(stdout, each), headAndTail(stderr, each)));
            }
        }
        return result(given, judgement, Math.round(run.seconds() * 1000) / 1000.0, output);
    }

    static String headAndTail(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int head = text.offsetByCodePoints(most / 2 - 1, 1);
        int tail = text.offsetByCodePoints(text.length() - most / 2, -1);
        return text.substring(0, head) + "\n[... " + Math.max(0, tail - head) + " characters left out ...]\n"
                + text.substring(Math.max(head, tail));
    }

    private static CaseResult result(Case given, Judgement judgement, double seconds, List<RankOutput> output) {
        Verdict verdict = judgement.verdict();
        Double score = verdict.isGrade() ? given.points() * judgement.share() : null;
        return new CaseResult(
                given.ranks(),
                given.hidden(),
                verdict,
                score,
                given.points(),
                seconds,
                judgement.findings(),
                null,
                output,
                judgement.diagram(),
                judgement.timing(),
                given.timed());
    }
}
