package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.RankLog;
import mpigrade.analysis.trace.Routine;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.TypeTable.UncommittedUse;
import mpigrade.model.Finding;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;
import org.apache.commons.lang3.StringUtils;

/** Calls that MPI refused, or should have. An error that the program was handed and survived is only a note. */
final class RefusedCalls {
    private static final Pattern ERROR_NAME = Pattern.compile("MPI_ERR_[A-Z_]+");
    private static final Pattern OUT_OF_TURN =
            Pattern.compile("The (MPI_\\w+)\\(\\) function was called (before|after) MPI_");

    private RefusedCalls() {}

    static void find(Observation run, Trace trace, Findings findings) {
        for (RankHistory rank : trace.ranks()) {
            for (UncommittedUse use : trace.ordered() ? rank.types().uncommittedUses() : List.<UncommittedUse>of()) {
                findings.add(use.call(), "uncommitted type", () -> uncommitted(use));
            }
        }
        boolean explained = !findings.isEmpty();
        for (int rank = 0; rank < trace.ranks().size() && !explained; rank++) {
            RankHistory history = trace.ranks().get(rank);
            if (history.log().state().crashed()) {
                outOfTurn(rank, history.log(), run.stderr().get(rank), findings);
                refused(rank, history, run.stderr().get(rank), findings);
            }
        }
        // A program that itself asks for MPI_ERRORS_ARE_FATAL fails through mpirun.
        Matcher named = ERROR_NAME.matcher(run.mpirunStatus() == null ? "" : run.mpirunOutput() + run.stderr());
        if (findings.isEmpty() && named.find()) {
            String function = StringUtils.substringBetween(run.mpirunOutput() + run.stderr(), "occurred in ", "\n");
            String message =
                    "MPI refused " + Objects.requireNonNullElse(function, "a call") + " with " + named.group() + ".";
            findings.add(0, named.group(), null, Finding.error(kind(named.group()), message));
        }
    }

    private static Finding uncommitted(UncommittedUse use) {
        return Finding.error(
                        "uncommitted_type",
                        "Rank " + use.call().rank() + " used the type "
                                + use.type().summary().name() + " in "
                                + use.call().name() + " without committing it.")
                .withHint("Commit a derived type (MPI_Type_commit) after making it, and before communicating with it.");
    }

    private static void outOfTurn(int rank, RankLog log, String stderr, Findings findings) {
        Call current = log.current();
        Phase phase = log.state().phase();
        Matcher said = OUT_OF_TURN.matcher(stderr);
        boolean inInit = current != null && current.routine().kind() == Routine.Kind.INIT;
        String name = current != null ? current.name() : said.find() ? said.group(1) : null;
        if (name == null || (current != null && current.routine().kind() == Routine.Kind.ABORT)) {
            return;
        }
        Finding finding;
        if (phase == Phase.FINALIZED) {
            finding = Finding.error("call_after_finalize", "Rank " + rank + " called " + name + " after MPI_Finalize.")
                    .withHint("MPI_Finalize must be a rank's last MPI call.");
        } else if (phase == Phase.BEFORE_INIT) {
            finding = Finding.error("missing_init", "Rank " + rank + " called " + name + " before MPI_Init.")
                    .withHint("MPI_Init must be a rank's first MPI call.");
        } else if (phase == Phase.RUNNING && inInit) {
            finding = Finding.error("invalid_argument", "Rank " + rank + " called MPI_Init a second time.");
        } else {
            return;
        }
        findings.add(
                rank,
                finding.kind(),
                current == null ? null : findings.sourceLines().atSite(current.site()),
                finding);
    }

    private static void refused(int rank, RankHistory history, String stderr, Findings findings) {
        RankLog log = history.log();
        RankState state = log.state();
        Call call = log.current();
        String error = null;
        Matcher thrown = ERROR_NAME.matcher(String.valueOf(Crashes.exception(stderr)));
        if (state.errorClass() != 0) {
            error = Objects.requireNonNullElse(
                    log.nameOf(state.errorClass(), true), "error class " + state.errorClass());
        } else if (thrown.find()) {
            error = thrown.group();
            call = log.calls().stream()
                    .filter(each -> log.is(each.errorClass(), thrown.group()))
                    .reduce((earlier, later) -> later)
                    .orElse(null);
        } else if (call != null && state.phase() == Phase.RUNNING && usesFreed(history, call)) {
            error = history.comms().wasFreed(call.value("comm")) ? "MPI_ERR_COMM" : "MPI_ERR_TYPE";
        }
        if (error != null) {
            String function =
                    call != null ? call.name() : StringUtils.defaultIfEmpty(state.errorFunction(), "an MPI function");
            ErrorExplanation why = ErrorExplanation.of(error, history, call);
            Finding finding = Finding.error(
                            kind(error), "Rank " + rank + " called " + function + " " + why.fault() + ".")
                    .withHint(why.hint());
            findings.add(rank, error, Crashes.locate(state, stderr, findings.sourceLines()), finding);
        }
    }

    private static boolean usesFreed(RankHistory history, Call call) {
        return history.comms().wasFreed(call.value("comm")) || history.types().isFreedIn(call);
    }

    private static String kind(String error) {
        return switch (error) {
            case "MPI_ERR_TRUNCATE" -> "truncation";
            case "MPI_ERR_RMA_SYNC" -> "window_not_synchronized";
            default -> "invalid_argument";
        };
    }
}
