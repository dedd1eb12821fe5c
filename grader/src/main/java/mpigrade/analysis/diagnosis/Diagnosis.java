package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mpigrade.analysis.trace.Replay;
import mpigrade.analysis.trace.Replay.Stuck;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.TraceSummaries;
import mpigrade.model.Finding;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.model.Verdict;
import mpigrade.model.result.Diagram;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;
import mpigrade.util.GraderException;
import org.apache.commons.lang3.StringUtils;

/**
 * What a run says about a program, before any exercise is considered. Causes are looked for before their symptoms.
 *
 * @param verdict passed if the run ended cleanly; its findings are then notes, and faults that are tolerated
 */
public record Diagnosis(Verdict verdict, List<Finding> findings, Trace trace, List<Diagram.Wait> waits) {

    /**
     * Throws {@link GraderException} where the run itself failed and says nothing about the program.
     *
     * @param tolerated the kinds of fault that do not end the search, because the exercise has its own price for them
     */
    public static Diagnosis of(Observation run, Limits limits, Set<String> tolerated) {
        Limit exceeded = LimitFindings.exceeded(run);
        if (exceeded != null) {
            Finding finding = LimitFindings.explain(exceeded, run, limits);
            return new Diagnosis(Verdict.LIMIT_EXCEEDED, List.of(finding), Trace.of(List.of()), List.of());
        }
        Trace trace = Trace.of(run.ranks());
        Findings findings = new Findings(run.lines(), tolerated);
        List<Stage> stages = List.of(
                new Stage(Verdict.MPI_ERROR, found -> CollectiveFaults.find(trace, found)),
                new Stage(Verdict.MPI_ERROR, found -> MessageFaults.find(trace, found)),
                new Stage(Verdict.MPI_ERROR, found -> UncheckedArguments.find(trace, found)),
                new Stage(Verdict.MPI_ERROR, found -> RefusedCalls.find(run, trace, found)),
                new Stage(Verdict.MPI_ERROR, found -> WindowFaults.find(trace, found)),
                new Stage(Verdict.GRADER_ERROR, found -> requireLaunch(run)),
                new Stage(Verdict.CRASHED, found -> Crashes.find(run, trace, found)),
                new Stage(Verdict.MPI_ERROR, found -> UnfinishedWork.findEarlyEnds(trace, found)));
        for (Stage stage : stages) {
            stage.search().accept(findings);
            if (!findings.isEmpty()) {
                return new Diagnosis(stage.verdict(), findings.list(), trace, List.of());
            }
        }
        boolean ended = run.ranks().stream().allMatch(rank -> rank.state().ended());
        return ended ? ofEnded(trace, findings) : ofUnended(run, limits, trace, findings);
    }

    private record Stage(Verdict verdict, Consumer<Findings> search) {}

    private static Diagnosis ofEnded(Trace trace, Findings findings) {
        UnfinishedWork.findUnfinished(trace, findings);
        if (!findings.isEmpty()) {
            return new Diagnosis(Verdict.MPI_ERROR, findings.list(), trace, List.of());
        }
        // A send that nobody receives always relies on buffering, which would be the same fault told twice.
        NavigableMap<Integer, Stuck> stuck =
                findings.has("message_not_received") ? new TreeMap<>() : Replay.withoutBuffering(trace);
        List<Finding> survived = new ArrayList<>();
        if (!stuck.isEmpty()) {
            Diagnosis deadlock = deadlock(trace, stuck, true, findings);
            if (!findings.tolerates("buffered_deadlock")) {
                return deadlock;
            }
            survived.addAll(deadlock.findings());
        }
        BufferFaults.find(trace, findings);
        ReadySends.find(trace, findings);
        if (!findings.isEmpty()) {
            return new Diagnosis(Verdict.MPI_ERROR, findings.list(), trace, List.of());
        }
        survived.addAll(findings.list());
        survived.addAll(Notes.of(trace));
        return new Diagnosis(Verdict.PASSED, List.copyOf(survived), trace, List.of());
    }

    private static Diagnosis ofUnended(Observation run, Limits limits, Trace trace, Findings findings) {
        NavigableMap<Integer, Stuck> stuck = Replay.now(trace);
        if (!stuck.isEmpty()) {
            return deadlock(trace, stuck, false, findings);
        }
        if (run.exceeded() == Limit.TIME) {
            return new Diagnosis(
                    Verdict.TIMEOUT, List.of(LimitFindings.timeout(trace, limits, findings)), trace, List.of());
        }
        stuck = Replay.withoutBuffering(trace);
        boolean buffered = !stuck.isEmpty();
        stuck = buffered ? stuck : DeadlockWatcher.standstill(trace);
        if (stuck.isEmpty()) {
            throw new GraderException("The run ended before its ranks did. " + run.mpirunOutput());
        }
        return deadlock(trace, stuck, buffered, findings);
    }

    private static Diagnosis deadlock(
            Trace trace, NavigableMap<Integer, Stuck> stuck, boolean buffered, Findings findings) {
        List<Diagram.Wait> waits = new ArrayList<>();
        stuck.forEach(
                (rank, wait) -> waits.add(new Diagram.Wait(rank, wait.call().name(), wait.waitsFor())));
        Finding finding = new DeadlockExplanation(trace, stuck, findings).tell(buffered);
        return new Diagnosis(Verdict.DEADLOCK, List.of(finding), trace, waits);
    }

    private static void requireLaunch(Observation run) {
        List<RankState> states = run.ranks().stream().map(RankRecord::state).toList();
        int failed = IntStream.range(0, states.size())
                .filter(rank -> states.get(rank).crashed())
                .filter(rank -> !states.get(rank).started() || states.get(rank).phase() == Phase.IN_INIT)
                .findFirst()
                .orElse(-1);
        // One rank that dies before MPI_Init can make the others fail in it.
        boolean programsFault = states.stream()
                .anyMatch(state -> state.started() && state.endedEarly() && state.phase() != Phase.IN_INIT);
        boolean neverBegan = (run.mpirunStatus() != null || run.exceeded() == Limit.TIME)
                && states.stream().allMatch(state -> !state.started() || state.phase() == Phase.IN_INIT);
        if (!programsFault && (failed >= 0 || neverBegan)) {
            String said = run.mpirunOutput() + run.stderr().get(Math.max(0, failed));
            throw new GraderException("MPI could not start the ranks. `grade.sh doctor` checks the installation, and"
                    + " --plain-launch suits unusual ones.\n" + StringUtils.abbreviate(said.strip(), 1500));
        }
    }

    public Diagram diagram() {
        return TraceSummaries.diagram(trace, waits);
    }
}
