package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import mpigrade.analysis.trace.DiagramCollector;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Replay;
import mpigrade.analysis.trace.Replay.Stuck;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.TraceReader;
import mpigrade.model.Finding;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.model.Verdict;
import mpigrade.model.result.Diagram;
import mpigrade.model.run.Observation;
import mpigrade.util.GraderException;

/** Goes through a run's trace, and then through how it ended. Causes are looked for before their symptoms. */
final class FaultSearch {
    /** A run that has failed by its time anyway is not worth reading further. */
    private static final int CALLS_READ_OF_A_TIMEOUT = 1_000_000;

    private final Observation run;
    private final Limits limits;
    private final Consumer<Trace> listener;
    private final Findings findings;

    /** What is a fault only in a run that ended, and would not have hung without buffering. */
    private final Findings lesserFindings;

    private final Map<RankHistory, Map<Long, WindowFaults>> windows = new HashMap<>();
    private final Notes notes = new Notes();
    private final DiagramCollector picture = new DiagramCollector();

    FaultSearch(Observation run, Limits limits, Set<String> tolerated, Consumer<Trace> listener) {
        this.run = run;
        this.limits = limits;
        this.listener = listener;
        this.findings = new Findings(run.lines(), tolerated);
        this.lesserFindings = new Findings(run.lines(), tolerated);
    }

    Diagnosis diagnose() {
        long mostCalls = run.exceeded() == Limit.TIME ? CALLS_READ_OF_A_TIMEOUT : Long.MAX_VALUE;
        Trace trace = new TraceReader(run.ranks()).read(mostCalls, part -> search(part, false));
        Optional<Finding> tooLarge = LimitFindings.windowTooLarge(trace, run.lines());
        if (tooLarge.isPresent()) {
            return failed(Verdict.LIMIT_EXCEEDED, trace, List.of(tooLarge.get()));
        }
        search(trace, true);
        if (findings.isEmpty()) {
            FailedLaunch.throwIfSo(run);
            Crashes.find(run, trace, findings);
            if (!findings.isEmpty()) {
                return failed(Verdict.CRASHED, trace, findings.list());
            }
            UnfinishedWork.findEarlyEnds(trace, findings);
        }
        if (!findings.isEmpty()) {
            return failed(Verdict.MPI_ERROR, trace, findings.list());
        }
        return run.ranks().stream().allMatch(rank -> rank.state().ended()) ? ofEnded(trace) : ofUnended(trace);
    }

    private void search(Trace part, boolean last) {
        look(() -> CollectiveFaults.find(part, findings));
        look(() -> MessageFaults.find(part, findings));
        look(() -> PickledMessages.find(part, findings));
        look(() -> UncheckedArguments.find(part, findings));
        if (last) {
            look(() -> BufferDiagnosis.find(run, part, findings));
            look(() -> RefusedCalls.find(run, part, findings));
        }
        look(() -> WindowFaults.find(part, windows, findings));
        if (run.ranks().stream().allMatch(rank -> rank.state().ended())) {
            look(() -> notes.addSharedInboxes(BufferFaults.find(part, lesserFindings)));
            look(() -> ReadySends.find(part, lesserFindings));
            look(() -> notes.add(part));
        }
        picture.add(part);
        look(() -> listener.accept(part));
    }

    /** After one fault, whatever else is found may only follow from it. */
    private void look(Runnable search) {
        if (findings.isEmpty()) {
            search.run();
        }
    }

    private Diagnosis ofEnded(Trace trace) {
        UnfinishedWork.findUnfinished(trace, findings);
        if (!findings.isEmpty()) {
            return failed(Verdict.MPI_ERROR, trace, findings.list());
        }
        // A send that nobody receives always relies on buffering, which would be the same fault told twice.
        NavigableMap<Integer, Stuck> stuck =
                findings.has("message_not_received") ? new TreeMap<>() : Replay.withoutBuffering(trace);
        List<Finding> survived = new ArrayList<>(findings.list());
        if (!stuck.isEmpty()) {
            Diagnosis deadlock = deadlock(trace, stuck, true);
            if (!findings.tolerates("buffered_deadlock")) {
                return deadlock;
            }
            survived.addAll(0, deadlock.findings());
        }
        survived.addAll(lesserFindings.list());
        if (!lesserFindings.isEmpty()) {
            return failed(Verdict.MPI_ERROR, trace, lesserFindings.list());
        }
        survived.addAll(notes.list(trace));
        return new Diagnosis(Verdict.PASSED, List.copyOf(survived), trace, picture.diagram(trace, List.of()));
    }

    private Diagnosis ofUnended(Trace trace) {
        NavigableMap<Integer, Stuck> stuck = Replay.now(trace);
        if (stuck.isEmpty() && run.exceeded() == Limit.TIME) {
            Finding timeout = LimitFindings.timeout(trace, limits, findings);
            stuck = PollingLoops.stuck(trace, limits);
            if (stuck.isEmpty()) {
                return failed(Verdict.TIMEOUT, trace, List.of(timeout));
            }
        }
        if (!stuck.isEmpty()) {
            return deadlock(trace, stuck, false);
        }
        stuck = Replay.withoutBuffering(trace);
        boolean buffered = !stuck.isEmpty();
        stuck = buffered ? stuck : DeadlockWatcher.standstill(trace);
        if (stuck.isEmpty()) {
            throw new GraderException("The run ended before its ranks did. " + run.mpirunOutput());
        }
        return deadlock(trace, stuck, buffered);
    }

    private Diagnosis failed(Verdict verdict, Trace trace, List<Finding> found) {
        return new Diagnosis(verdict, found, trace, picture.diagram(trace, List.of()));
    }

    private Diagnosis deadlock(Trace trace, NavigableMap<Integer, Stuck> stuck, boolean buffered) {
        List<Diagram.Wait> waits = stuck.values().stream()
                .map(wait -> new Diagram.Wait(
                        wait.call().rank(),
                        wait.call().name(),
                        wait.waitsFor(),
                        run.lines().atSite(wait.call().site())))
                .toList();
        Finding finding = new DeadlockExplanation(trace, stuck, findings).tell(buffered);
        return new Diagnosis(Verdict.DEADLOCK, List.of(finding), trace, picture.diagram(trace, waits));
    }
}
