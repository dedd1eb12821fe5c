package mpigrade.analysis.trace;

import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Stream;
import mpigrade.model.run.RankRecord;
import org.jspecify.annotations.Nullable;

/**
 * A run's MPI calls, joined up across its ranks. A long run comes in several parts (see {@link TraceReader}). The
 * lists of calls, transfers, waits and collective operations then hold only the present part's.
 *
 * @param ordered every call is in the log in its true order, so that conclusions may be drawn from it
 * @param certain it is known which receive took which message
 * @param capped later calls are missing
 * @param stuckEarlier null unless, in an earlier part, the ranks could not go on without buffering; then those that
 *     were proven to be stuck
 */
public record Trace(
        List<RankHistory> ranks,
        List<Comm> comms,
        boolean ordered,
        boolean certain,
        boolean capped,
        @Nullable NavigableMap<Integer, Replay.Stuck> stuckEarlier) {
    /** The last part, in which the run ends. */
    public static Trace of(List<RankRecord> records) {
        return new TraceReader(records).read(Long.MAX_VALUE, earlier -> {});
    }

    /** Messages may be held against their receives. */
    public boolean paired() {
        return ordered && certain;
    }

    /** Every call that the program made is in the log, though perhaps out of order. */
    public boolean complete() {
        return certain && !capped && ranks.stream().noneMatch(Trace::hidesCalls);
    }

    static boolean hidesCalls(RankHistory rank) {
        return rank.log().state().hidesCalls()
                || rank.log().called().stream().anyMatch(routine -> routine.kind() == Routine.Kind.UNMODELLED);
    }

    /** Those that were not cancelled, by sender and then in order. */
    public Stream<Transfer> sends() {
        return ranks.stream()
                .flatMap(rank -> rank.transfers().stream())
                .filter(transfer -> transfer.sends() && !transfer.isCancelled());
    }

    public Stream<Contribution> contributions() {
        return gatherings().flatMap(gathering -> gathering.contributions().stream());
    }

    public Stream<CollectiveOperation> gatherings() {
        return comms.stream().flatMap(comm -> comm.gatherings().stream());
    }
}
