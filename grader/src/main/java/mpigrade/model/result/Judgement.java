package mpigrade.model.result;

import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import org.jspecify.annotations.Nullable;

/** What one run deserves; {@code share} is the part of its points that it earns, from 0 to 1. */
public record Judgement(
        Verdict verdict,
        double share,
        List<Finding> findings,
        Diagram diagram,
        @Nullable Timing timing) {
    public Judgement(Verdict verdict, double share, List<Finding> findings) {
        this(verdict, share, findings, Diagram.EMPTY, null);
    }

    public static Judgement failed(Verdict verdict, Finding finding) {
        return new Judgement(verdict, 0, List.of(finding));
    }
}
