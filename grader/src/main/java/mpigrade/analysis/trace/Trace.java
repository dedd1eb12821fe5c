package mpigrade.analysis.trace;

import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.model.run.RankRecord;

/**
 * A run's MPI calls, joined up across its ranks.
 *
 * @param ordered every call is in the log in its true order, so that conclusions may be drawn from it
 * @param paired it is also certain which receive took which message
 */
public record Trace(List<RankHistory> ranks, List<Comm> comms, boolean ordered, boolean paired) {
    public static Trace of(List<RankRecord> records) {
        Map<List<Object>, Comm> comms = new LinkedHashMap<>();
        List<RankHistory> ranks = new ArrayList<>();
        for (int rank = 0; rank < records.size(); rank++) {
            try {
                ranks.add(new RankHistory(rank, records.size(), new RankLog(rank, records.get(rank)), comms));
            } catch (IndexOutOfBoundsException | NegativeArraySizeException | BufferUnderflowException e) {
                throw RankLog.damaged(rank);
            }
        }
        boolean ordered = ranks.stream().noneMatch(Trace::isBlind);
        boolean paired = MessagePairing.pair(ranks)
                && ranks.stream().noneMatch(rank -> rank.requests().hasUnansweredCancel());
        return new Trace(ranks, List.copyOf(comms.values()), ordered, ordered && paired);
    }

    private static boolean isBlind(RankHistory rank) {
        return rank.log().state().blind()
                || rank.log().calls().stream().anyMatch(call -> call.routine().kind() == Routine.Kind.UNMODELLED);
    }

    public boolean capped() {
        return ranks.stream().anyMatch(rank -> rank.log().state().capped());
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
