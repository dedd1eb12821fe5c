package mpigrade.analysis.diagnosis;

import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankState;
import mpigrade.util.Words;

/** A crash that comes from a stack's being used up. */
final class StackOverflows {
    private static final String RECURSION = "Check that the recursion ends, or turn it into a loop.";
    private static final String ARRAYS = "Local arrays live on the stack. Allocate a large one on the heap (malloc,"
            + " std::vector, allocatable), or make it static.";

    private StackOverflows() {}

    /** Whether that is how the rank crashed. */
    static boolean find(Observation run, int rank, Findings findings) {
        RankState state = run.ranks().get(rank).state();
        String stderr = run.stderr().get(rank);
        String exception = String.valueOf(Crashes.exception(stderr));
        Finding finding = null;
        if (exception.startsWith("RecursionError") || exception.startsWith("java.lang.StackOverflowError")) {
            finding = overflow(rank, exception).withHint(RECURSION);
        }
        for (Fact fact : Fact.about("stack overflow", Fact.allOf(run))) {
            if (fact.rank() == rank) {
                List<Long> frames = state.lastSites();
                boolean recurses = frames.stream().distinct().count() < frames.size();
                finding = overflow(
                                rank,
                                "it needs more than the stack's "
                                        + Words.number(fact.number("limit") / (double) (1 << 20)) + " MiB.")
                        .withHint(recurses ? RECURSION : ARRAYS);
            }
        }
        if (finding != null) {
            findings.add(rank, "stack overflow", Crashes.locate(state, stderr, findings.sourceLines()), finding);
        }
        return finding != null;
    }

    private static Finding overflow(int rank, String detail) {
        return Finding.error("stack_overflow", "Rank " + rank + " ended with a stack overflow: " + detail);
    }
}
