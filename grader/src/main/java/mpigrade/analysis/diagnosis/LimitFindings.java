package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Finding;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankState;
import mpigrade.model.run.SourceLines;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Runs that passed a limit. */
final class LimitFindings {
    private static final int ENOMEM = 12;
    private static final int SIGXFSZ = 25;

    private LimitFindings() {}

    /** Any limit but time. Where the kernel refused something first, the program's crash shows it. */
    static @Nullable Limit exceeded(Observation run) {
        if (run.exceeded() != null && run.exceeded() != Limit.TIME) {
            return run.exceeded();
        }
        for (int rank = 0; rank < run.ranks().size(); rank++) {
            RankState state = run.ranks().get(rank).state();
            String lastWords = state.crashed() ? StringUtils.right(run.stderr().get(rank), 4000) : "";
            if (state.signal() == SIGXFSZ || Strings.CS.containsAny(lastWords, "File too large", "No space left on")) {
                return Limit.DISK;
            }
            if (lastWords.contains("unable to create native thread")) {
                return Limit.PROCESSES;
            }
            if ((state.crashed() && state.lastErrno() == ENOMEM)
                    || Strings.CS.containsAny(lastWords, "MemoryError", "std::bad_alloc", "Cannot allocate memory")) {
                return Limit.MEMORY;
            }
        }
        return null;
    }

    static Finding explain(Limit limit, Observation run, Limits limits) {
        return switch (limit) {
            case OUTPUT -> tooMuchOutput(run, limits);
            case MEMORY ->
                Finding.error(
                                "memory_limit",
                                "A rank asked for more than its " + limits.memoryMebibytes() + " MiB of memory.")
                        .withHint("Look for an array whose size is wrong or unset, or a loop that keeps allocating.");
            case DISK ->
                Finding.error(
                                "disk_limit",
                                "The program wrote more than " + limits.diskMebibytes() + " MiB of files, or more than "
                                        + Limits.MOST_FILES + " files.")
                        .withHint("Look for a loop that keeps writing.");
            default ->
                Finding.error(
                                "process_limit",
                                "The program started more than " + Limits.THREADS_PER_RANK
                                        + " processes or threads for each rank.")
                        .withHint("mpirun starts the ranks; the program need not start any.");
        };
    }

    /** MPI calls a window that it has no shared memory for "not valid", though these calls are given no window. */
    static Optional<Finding> windowTooLarge(Trace trace, SourceLines lines) {
        return trace.ranks().stream()
                .map(RankHistory::log)
                .filter(log -> log.state().crashed())
                .flatMap(log -> log.calls().stream()
                        .filter(call -> call.name().startsWith("MPI_Win_allocate"))
                        .filter(call -> log.is(
                                call.returned()
                                        ? call.errorClass()
                                        : log.state().errorClass(),
                                "MPI_ERR_WIN")))
                .findFirst()
                .map(call -> Finding.error(
                                "memory_limit",
                                "Rank " + call.rank() + " asked " + call.name()
                                        + " for more shared memory than a run may have.")
                        .onRanks(List.of(call.rank()))
                        .at(lines.atSite(call.site()))
                        .withHint("The size is in bytes, and each rank gives that of its own part."));
    }

    private static Finding tooMuchOutput(Observation run, Limits limits) {
        int loudest = IntStream.range(0, run.ranks().size())
                .filter(rank -> run.ranks().get(rank).state().printed() > limits.outputBytes())
                .findFirst()
                .orElse(0);
        return Finding.error(
                        "output_limit",
                        "Rank " + loudest + " printed more than " + limits.outputBytes() / 1024 + " KiB.")
                .onRanks(List.of(loudest))
                .withHint("Look for a print statement in a loop that never ends.");
    }

    static Finding timeout(Trace trace, Limits limits, Findings findings) {
        List<Integer> busy = new ArrayList<>();
        List<Call> waiting = new ArrayList<>();
        for (int rank = 0; rank < trace.ranks().size(); rank++) {
            RankState state = trace.ranks().get(rank).log().state();
            Call current = trace.ranks().get(rank).log().current();
            if (current != null && state.idleRounds() > 0) {
                waiting.add(current);
            } else if (!state.ended()) {
                busy.add(rank);
            }
        }
        StringBuilder message =
                new StringBuilder("The program was still running after " + Words.number(limits.seconds()) + " s.");
        if (!busy.isEmpty()) {
            List<Call> calls = trace.ranks().get(busy.get(0)).log().calls();
            message.append(" Still computing, sleeping or polling: " + Words.ranks(busy) + ".");
            if (calls.size() > 1 && !trace.capped()) {
                Call last = calls.get(calls.size() - 1);
                message.append(" Rank " + last.rank() + " came as far as " + last.name() + findings.where(last) + ".");
            }
        }
        if (!waiting.isEmpty()) {
            Call first = waiting.get(0);
            message.append(" Rank " + first.rank() + " was waiting in " + first.name() + findings.where(first) + ".");
        }
        return Finding.error("timeout", message.toString())
                .about("time limit")
                .onRanks(busy)
                .withHint("Look for a loop whose condition never turns false.");
    }
}
