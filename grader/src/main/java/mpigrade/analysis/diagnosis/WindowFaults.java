package mpigrade.analysis.diagnosis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Routine;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Finding;
import org.jspecify.annotations.Nullable;

/** One-sided calls that no fence or lock encloses. It goes through one rank's calls on one window. */
final class WindowFaults {
    static final String HINT =
            "Put one-sided calls between two calls of MPI_Win_fence, or between MPI_Win_lock and MPI_Win_unlock.";

    private final Findings findings;
    private final Deque<Call> locks = new ArrayDeque<>();
    private boolean fenced;
    private @Nullable Call awaitingFence;

    private WindowFaults(Findings findings) {
        this.findings = findings;
    }

    /** {@code open} has each rank's windows by handle, and is kept from one part of the trace to the next. */
    static void find(Trace trace, Map<RankHistory, Map<Long, WindowFaults>> open, Findings findings) {
        if (!trace.ordered()) {
            return;
        }
        for (RankHistory rank : trace.ranks()) {
            Map<Long, WindowFaults> windows = open.computeIfAbsent(rank, absent -> new LinkedHashMap<>());
            for (Call call : rank.log().calls()) {
                if (call.errorClass() != 0) {
                    continue;
                }
                if (call.routine().kind() == Routine.Kind.OPEN) {
                    windows.put(call.value("handle"), new WindowFaults(findings));
                } else if (call.routine().kind() == Routine.Kind.FINALIZE) {
                    windows.values().forEach(window -> window.end(call));
                } else if (!windows.isEmpty() && windows.containsKey(call.value("comm"))) {
                    windows.get(call.value("comm")).read(call);
                }
            }
        }
    }

    private void read(Call call) {
        switch (call.routine().kind()) {
            case TOGETHER -> {
                fenced = true;
                awaitingFence = null;
            }
            case LOCK -> {
                unfinished(awaitingFence, call);
                locks.push(call);
            }
            case UNLOCK -> locks.poll();
            case ACCESS -> access(call);
            case CLOSE -> end(call);
            default -> {}
        }
    }

    private void access(Call call) {
        if (!locks.isEmpty() || call.value("peer") == Call.PROC_NULL || call.value("count") == 0) {
            return;
        }
        if (fenced) {
            awaitingFence = call;
        } else {
            report(call, "window not opened", "called " + call.name() + " with no fence or lock before it");
        }
    }

    private void end(Call call) {
        unfinished(locks.isEmpty() ? awaitingFence : locks.peek(), call);
        locks.clear();
        awaitingFence = null;
    }

    private void unfinished(@Nullable Call begun, Call next) {
        if (begun != null) {
            report(
                    begun,
                    "window access not ended",
                    "went on to " + next.name() + findings.where(next) + " without ending what " + begun.name()
                            + " began");
        }
    }

    private void report(Call call, String subject, String fault) {
        findings.add(
                call,
                subject,
                () -> Finding.error("window_not_synchronized", "Rank " + call.rank() + " " + fault + ".")
                        .withHint(HINT));
    }
}
