package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Finding;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.model.Verdict;
import mpigrade.model.result.Diagram;
import mpigrade.model.run.Observation;

/**
 * What a run says about a program, before any exercise is considered.
 *
 * @param verdict passed if the run ended cleanly; its findings are then notes, and faults that are tolerated
 * @param trace the last part of it
 */
public record Diagnosis(Verdict verdict, List<Finding> findings, Trace trace, Diagram diagram) {

    /**
     * Throws {@link GraderException} where the run itself failed and says nothing about the program.
     *
     * @param tolerated the kinds of fault that do not end the search, because the exercise has its own price for them
     * @param listener is given each part of the trace, the last one too
     */
    public static Diagnosis of(Observation run, Limits limits, Set<String> tolerated, Consumer<Trace> listener) {
        Limit exceeded = LimitFindings.exceeded(run);
        if (exceeded != null) {
            Finding finding = LimitFindings.explain(exceeded, run, limits);
            return new Diagnosis(Verdict.LIMIT_EXCEEDED, List.of(finding), Trace.of(List.of()), Diagram.EMPTY);
        }
        return new FaultSearch(run, limits, tolerated, listener).diagnose();
    }
}
