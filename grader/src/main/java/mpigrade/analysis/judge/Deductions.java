package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mpigrade.course.FaultCosts;
import mpigrade.model.Finding;
import mpigrade.model.Finding.Severity;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;

/** Charges a run that reached its end for the diagnoses that its exercise has priced. */
final class Deductions {
    private Deductions() {}

    /** Adds the diagnosed findings to the judgement. Each kind costs once, at however many lines it shows. */
    static Judgement apply(FaultCosts costs, List<Finding> diagnosed, Judgement judged) {
        List<Finding> findings = new ArrayList<>(judged.findings());
        Verdict verdict = judged.verdict();
        double lost = 1 - judged.share();
        Set<String> charged = new HashSet<>();
        for (Finding finding : diagnosed) {
            Double cost = costs.byKind().get(finding.kind());
            if (cost == null) {
                findings.add(finding);
            } else if (cost == 0) {
                findings.add(as(Severity.NOTE, finding));
            } else if (charged.add(finding.kind())) {
                findings.add(Shares.priced(as(Severity.ERROR, finding), cost));
                lost += cost;
                verdict = verdict == Verdict.PASSED ? FaultCosts.verdictOf(finding.kind()) : verdict;
            } else {
                findings.add(as(Severity.ERROR, finding));
            }
        }
        return new Judgement(verdict, Shares.left(lost), List.copyOf(findings));
    }

    private static Finding as(Severity severity, Finding finding) {
        return new Finding(
                finding.kind(),
                severity,
                finding.message(),
                finding.ranks(),
                finding.subject(),
                finding.expected(),
                finding.actual(),
                finding.hint(),
                finding.location());
    }
}
