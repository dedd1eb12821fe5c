package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One run, at one rank count.
 *
 * @param hidden students see only its verdict: not the rank count, the findings, the output or the diagram
 * @param repeat a command that repeats the run from the student's folder
 * @param timing absent where the run failed, or the model cannot speak
 * @param forSpeed it is the timed run, whose points are for speed
 * @param output of the ranks that printed something
 */
public record CaseResult(
        int ranks,
        boolean hidden,
        Verdict verdict,
        @JsonInclude @Nullable Double score,
        double maxScore,
        double seconds,
        List<Finding> findings,
        @Nullable String repeat,
        List<RankOutput> output,
        Diagram diagram,
        @Nullable Timing timing,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean forSpeed) {

    public CaseResult repeatedBy(String command) {
        return new CaseResult(
                ranks, hidden, verdict, score, maxScore, seconds, findings, command, output, diagram, timing, forSpeed);
    }

    /** For the course's author, from whom nothing is hidden. */
    public CaseResult shown() {
        return new CaseResult(
                ranks, false, verdict, score, maxScore, seconds, findings, repeat, output, diagram, timing, forSpeed);
    }

    /** Long output is cut down to its head and tail. */
    public record RankOutput(int rank, String stdout, String stderr) {}

    public CaseResult timed(Timing newTiming) {
        return new CaseResult(
                ranks, hidden, verdict, score, maxScore, seconds, findings, repeat, output, diagram, newTiming,
                forSpeed);
    }

    /** The same run, judged otherwise. */
    public CaseResult judged(Verdict newVerdict, @Nullable Double newScore, List<Finding> newFindings) {
        return new CaseResult(
                ranks,
                hidden,
                newVerdict,
                newScore,
                maxScore,
                seconds,
                newFindings,
                repeat,
                output,
                diagram,
                timing,
                forSpeed);
    }
}
