package mpigrade.report.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;

/**
 * A finding as a student hears it: once, from the first run that shows it.
 *
 * @param alsoAt the later rank counts that show the same fault
 */
public record MergedFinding(Finding finding, CaseResult run, List<Integer> alsoAt) {

    /** In the order of the runs. Hidden runs have no part in it. */
    public static List<MergedFinding> of(List<CaseResult> runs) {
        List<MergedFinding> remarks = new ArrayList<>();
        Map<List<Object>, MergedFinding> said = new HashMap<>();
        for (CaseResult run : runs.stream().filter(run -> !run.hidden()).toList()) {
            int earlier = remarks.size();
            for (Finding finding : run.findings()) {
                MergedFinding same = said.getOrDefault(wording(finding), said.get(topic(finding)));
                if (same == null) {
                    remarks.add(new MergedFinding(finding, run, new ArrayList<>()));
                } else if (!same.alsoAt.contains(run.ranks())) {
                    same.alsoAt.add(run.ranks());
                }
            }
            // Only now: two findings of one run are two things to say, however alike.
            for (MergedFinding remark : remarks.subList(earlier, remarks.size())) {
                said.put(wording(remark.finding), remark);
                said.putIfAbsent(topic(remark.finding), remark);
            }
        }
        return remarks;
    }

    public boolean isNote() {
        return finding.severity() == Finding.Severity.NOTE;
    }

    private static List<Object> wording(Finding finding) {
        return List.of(finding.severity(), finding.message() + finding.location());
    }

    private static List<Object> topic(Finding finding) {
        Object about = finding.subject() == null ? finding.location() : finding.subject();
        return List.of(finding.severity(), finding.kind(), Objects.requireNonNullElse(about, finding.message()));
    }
}
