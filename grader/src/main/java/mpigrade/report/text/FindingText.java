package mpigrade.report.text;

import java.util.Objects;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;

/** Findings as text: the reason, then where, then expected against actual, then help. */
public final class FindingText {
    private FindingText() {}

    /** A run's verdict and, unless it is hidden, its findings. */
    public static void write(TextPage page, CaseResult run) {
        page.add(Style.of(run.verdict()), Phrases.outcome(run)).end();
        if (!run.hidden()) {
            run.findings().forEach(finding -> write(page, 2, finding, run.verdict()));
        }
    }

    public static void repeat(TextPage page, int indent, CaseResult run) {
        if (!run.hidden() && run.repeat() != null) {
            page.at(indent).add(Style.QUIET, "Run it again: ").add(run.repeat()).end();
        }
    }

    public static void write(TextPage page, int indent, Finding finding, Verdict verdict) {
        boolean note = finding.severity() == Finding.Severity.NOTE;
        Style style = note ? Style.QUIET : Style.PLAIN;
        page.at(indent).add(Style.QUIET, note ? "Note: " : "").prose(style, finding.message());
        int inner = indent + 2;
        page.field(inner, "at", style, Objects.toString(finding.location(), null));
        page.field(inner, "expected", note ? style : Style.GOOD, finding.expected());
        page.field(
                inner,
                verdict == Verdict.WRONG_OUTPUT && !note ? "printed" : "found",
                note ? style : Style.BAD,
                finding.actual());
        if (finding.hint() != null) {
            page.label(inner, "hint").prose(style, finding.hint());
        }
    }
}
